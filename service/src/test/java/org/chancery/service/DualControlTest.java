package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.util.encoders.Base32;
import org.chancery.client.Access;
import org.chancery.client.Ceremonies;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Governance;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DualControlTest {
    private static Office office;

    @BeforeAll
    static void enrolFiveOfficers() {
        office = Office.blank(Tokens.folder());
        office.initialize(Office.setup(null, List.of(Office.CLASSICAL), Office.key("ECDSA-P256"), 5));
    }

    @AfterAll
    static void close() {
        office.close();
    }

    @Test
    void anApprovalNeedsAFreshCodeOfThatOfficerAndGuessingIsThrottled() {
        Ceremonies fifth = office.signedIn("officer-5").ceremonies();
        Ceremony first = someCeremony();
        Ceremony second = someCeremony();
        invalid("code", "not the code", () -> fifth.approve(first.id(), first.digest(), office.code("officer-1")));
        String stale = office.code("officer-5");
        office.clock.advance(Duration.ofSeconds(60));
        invalid("code", "not the code", () -> fifth.approve(first.id(), first.digest(), stale));

        String code = office.code("officer-5");
        assertThat(fifth.approve(first.id(), first.digest(), code).state()).isEqualTo("executed");
        refusal(409, "used already", () -> fifth.approve(second.id(), second.digest(), code));

        for (int guess = 0; guess < 5; guess++) {
            invalid("code", "not the code", () -> fifth.approve(second.id(), second.digest(), "guess"));
        }
        refusal(429, "five wrong codes", () -> fifth.approve(second.id(), second.digest(), office.code("officer-5")));
        office.clock.advance(Duration.ofMinutes(5));
        assertThat(fifth.approve(second.id(), second.digest(), office.code("officer-5"))
                        .state())
                .isEqualTo("executed");
    }

    @Test
    void aSecondFactorIsNotInTheDatabaseAndSurvivesANewPassword() {
        byte[] secret = Base32.decode(Office.officer("officer-4").secondFactor());
        ChanceryClient fourth = office.signedIn("officer-4");
        fourth.access().changePassword(Office.PASSWORD, "for a moment, another");
        fourth.access().changePassword("for a moment, another", Office.PASSWORD);

        assertThat(Dump.of(office))
                .doesNotContain(
                        new String(secret, StandardCharsets.ISO_8859_1),
                        Office.officer("officer-4").secondFactor());
        assertThat(office.approve(someCeremony(), "officer-4").state()).isEqualTo("executed");
    }

    @Test
    void aPolicyOfTwoApprovalsNeedsTwoOthersWithinADay() {
        Governance governance = office.requester.governance();
        invalid("approvals", "officers", () -> governance.requestPolicy(approvals(9)));
        office.approve(governance.requestPolicy(approvals(2)));
        Ceremony back = governance.requestPolicy(approvals(1));

        assertThat(office.approve(back).state()).isEqualTo("pending");
        assertThat(office.approve(back).approvedBy()).containsExactly("officer-2");
        office.pass(Duration.ofHours(24));
        assertThat(office.approve(back, "officer-3").approvedBy()).containsExactly("officer-3");
        refusal(409, "is pending", () -> office.requester.ceremonies().execute(back.id(), Map.of()));

        assertThat(office.approve(back).state()).isEqualTo("executed");
        assertThat(governance.policy().approvals()).isOne();
        assertThat(office.requester.ceremonies().get(back.id()).approvalsNeeded())
                .isEqualTo(2);
    }

    @Test
    void nobodyBecomesTheirOwnApproverThroughAnAccountOfTheirMaking() {
        Access.CreatedPerson puppet = office.requester.access().createPerson("newcomer", List.of("auditor"));
        ChanceryClient puppetSession = office.anonymous.as(
                office.anonymous.access().signIn("newcomer", puppet.password()).token());

        office.approve(office.requester.governance().requestOfficer("grant", "newcomer"));

        refusal(401, "unknown", puppetSession::installation);
        refusal(401, "wrong", () -> office.anonymous.access().signIn("newcomer", puppet.password()));
        String own = office.requester.access().drawInvitationPart("newcomer");
        refusal(
                401,
                "one part from each",
                () -> office.anonymous.access().enrol(Office.officer("newcomer"), List.of(own, own)));
        refusal(404, "invitation", () -> office.signedIn("officer-3").access().drawInvitationPart("newcomer"));
        List<String> parts = List.of(own, office.approver.access().drawInvitationPart("newcomer"));

        assertThat(office.anonymous
                        .access()
                        .enrol(Office.officer("newcomer"), parts)
                        .roles())
                .contains("officer", "administrator");
        assertThat(office.approve(someCeremony(), "newcomer").state()).isEqualTo("executed");
        refusal(401, "open invitation", () -> office.anonymous.access().enrol(Office.officer("newcomer"), parts));
    }

    @Test
    void aResetOrRemovalVoidsWhatThatOfficerRequestedAndTheyHaveNoSayInIt() {
        office.approve(office.requester.governance().requestOfficer("grant", "leaver"));
        office.anonymous
                .access()
                .enrol(
                        Office.officer("leaver"),
                        Stream.of(office.requester, office.approver)
                                .map(holder -> holder.access().drawInvitationPart("leaver"))
                                .toList());
        ChanceryClient leaver = office.signedIn("leaver");
        Ceremony theirs = leaver.csca().requestIssuance(List.of(), List.of("classical"), true);
        Ceremony reset = office.requester.governance().requestOfficer("reset", "leaver");
        refusal(403, "your own account", () -> leaver.governance().requestOfficer("reset", "leaver"));
        refusal(403, "your own account", () -> office.approve(reset, "leaver"));
        refusal(403, "your own account", () -> leaver.ceremonies().reject(reset.id(), "not me"));

        office.approve(reset);

        refusal(401, "unknown", leaver::installation);
        refusal(409, "is expired", () -> office.approve(theirs));
        List<String> parts = Stream.of(office.requester, office.approver)
                .map(holder -> holder.access().drawInvitationPart("leaver"))
                .toList();
        office.approve(office.requester.governance().requestOfficer("remove", "leaver"));
        refusal(401, "open invitation", () -> office.anonymous.access().enrol(Office.officer("leaver"), parts));
    }

    @Test
    void theLastApproverCannotBeRemoved() {
        refusal(
                409,
                "takes 2 officers besides",
                () -> Office.shared().requester.governance().requestOfficer("remove", "officer-2"));
    }

    @Test
    void aCeremonysRecordHasItsPeopleAndFingerprintsAndNoForgedHeading() {
        Ceremony ceremony =
                office.certify(office.facility().newSigner("ECDSA-P256", 1).id());
        Ceremony rejected = someCeremony();
        office.approver.ceremonies().reject(rejected.id(), "no\nSignatures\n\u001b[2J");

        assertThat(office.requester.ceremonies().record(ceremony.id()))
                .startsWith("TEST CEREMONY RECORD")
                .contains(
                        "requested by officer-1",
                        "approved by officer-2",
                        ceremony.digest(),
                        office.requester.csca().certificate(ceremony.result()).fingerprint());
        assertThat(office.requester.ceremonies().record(rejected.id()))
                .containsOnlyOnce("\nSignatures\n")
                .doesNotContain("\u001b");
    }

    private static Ceremony someCeremony() {
        return office.requester.csca().requestIssuance(List.of(), List.of("classical"), true);
    }

    private static Governance.PolicyChange approvals(int count) {
        return new Governance.PolicyChange(count, null, null, null);
    }
}

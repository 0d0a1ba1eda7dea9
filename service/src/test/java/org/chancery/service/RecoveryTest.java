package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.time.Duration;
import java.util.List;
import org.chancery.client.Authenticator;
import org.chancery.client.Installation;
import org.chancery.client.Recovery;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    private static final String NEW_PASSWORD = "a password that was not lost";

    @Test
    void twoOfficersCodesBringOneAccountBackAndNoOfficerCanAlone() {
        try (Office office = Office.utopia()) {
            Recovery anonymous = office.anonymous.recovery();
            String first = office.requester.recovery().drawCode(office.code("officer-1"));
            String second = office.approver.recovery().drawCode(office.code("officer-2"));
            var owner = new Installation.Officer(
                    "officer-2", NEW_PASSWORD, Authenticator.generate().secret());
            invalid("code", "authenticator", () -> office.requester.recovery().drawCode("abcdef"));
            refusal(401, "no officer's recovery code", () -> anonymous.vouch(first + "x", "officer-2"));
            invalid("name", "not an officer's", () -> anonymous.vouch(first, "nobody"));

            // One officer twice, and a part that was given for another account.
            String replaced = anonymous.vouch(first, "officer-2").part();
            String helper = anonymous.vouch(first, "officer-2").part();
            String misdirected = anonymous.vouch(second, "officer-1").part();
            refusal(
                    401,
                    "does not recover",
                    () -> anonymous.recover(owner, List.of(replaced, helper, helper, misdirected)));
            assertThat(office.warnings()).contains("recovery-open");
            assertThat(office.approver.governance().policy().approvals()).isOne();

            // Whoever can still sign in ends a recovery of their account.
            List<String> stopped =
                    List.of(helper, anonymous.vouch(second, "officer-2").part());
            String renewed = office.approver.recovery().drawCode(office.code("officer-2"));
            refusal(401, "does not recover", () -> anonymous.recover(owner, stopped));
            refusal(401, "used or replaced", () -> anonymous.vouch(second, "officer-2"));

            office.sql().sql("update installation set purpose = 'production'").update();
            office.restart();
            Recovery restarted = office.anonymous.recovery();
            List<String> parts = List.of(
                    restarted.vouch(first, "officer-2").part(),
                    restarted.vouch(renewed, "officer-2").part());
            refusal(409, "time to object", () -> restarted.recover(owner, parts));
            office.pass(Duration.ofDays(1));
            restarted.recover(owner, parts);

            assertThat(office.anonymous
                            .access()
                            .signIn("officer-2", NEW_PASSWORD)
                            .token())
                    .isNotEmpty();
            refusal(401, "", () -> office.approver.governance().policy());
            refusal(401, "wrong", () -> office.signedIn("officer-2"));
            refusal(401, "does not recover", () -> restarted.recover(owner, parts));
            refusal(401, "used or replaced", () -> restarted.vouch(first, "officer-1"));
            assertThat(office.warnings()).contains("recovery-code-missing").doesNotContain("recovery-open");
            assertThat(office.count("audit_records where action = 'officer.recovered' and details like '%officer-1%'"))
                    .isOne();
        }
    }
}

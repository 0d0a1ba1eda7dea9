package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Encoding;
import org.chancery.service.Contract.Operation;
import org.junit.jupiter.api.Test;

class AccessTest {
    private final Office office = Office.shared();
    private final Access access = office.requester.access();

    @Test
    void onlyHealthSignInAndThePublishedFilesAreOpen() {
        List<String> answered = Contract.operations().stream()
                .filter(operation ->
                        !Set.of(401, 409).contains(call(null, operation).status()))
                .map(Operation::path)
                .toList();

        assertThat(answered)
                .isNotEmpty()
                .allMatch(
                        path -> path.matches(
                                "/health/(live|ready)|/api/v1/(sessions|enrolments|recover(ies|y-parts))|/published/.*|/api/(docs.*|openapi.yaml)"));
    }

    @Test
    void everyRouteRefusesEveryRoleThatTheContractDoesNotName() {
        Works works = office.facility();
        var tokens = new HashMap<>(Map.of("submitter", works.newToken("submitter"), "agent", works.newToken("agent")));
        tokens.put("courier", works.newToken("courier"));
        Stream.of("administrator", "auditor", "operator").forEach(role -> tokens.put(role, signedIn(role)));

        tokens.forEach((role, token) -> Contract.operations().stream()
                .filter(operation ->
                        !operation.roles().isEmpty() && !operation.path().endsWith("/sessions/current"))
                .forEach(operation -> {
                    int status = call(token, operation).status();
                    assertThat(status).as("%s as %s", operation, role).isLessThan(500);
                    assertThat(status == 403)
                            .as("%s as %s: %d", operation, role, status)
                            .isNotEqualTo(operation.roles().contains(role));
                }));
    }

    @Test
    void passwordsAndTokensAreStoredOnlyAsHashes() {
        Works works = office.facility();

        assertThat(office.sql()
                        .sql("select password_hash from people")
                        .query(String.class)
                        .list())
                .allMatch(hash -> hash.startsWith("$argon2id$"));
        assertThat(Dump.of(office))
                .contains(works.name)
                .doesNotContain(works.token, office.officerToken, Office.PASSWORD);
    }

    @Test
    void aRevokedTokenStopsWorking() {
        Access.CreatedToken created =
                access.createToken(new Access.NewToken("gone", office.facility().name, List.of("agent"), null));
        ChanceryClient machine = office.anonymous.as(created.secret());
        assertThat(machine.installation().state()).isEqualTo("UTO");

        access.revokeToken(created.token().id());

        refusal(401, "revoked", machine::installation);
    }

    @Test
    void nobodyCanMakeAnApproverAlone() {
        String facility = office.facility().name;

        invalid("roles", "administrator can grant only", () -> access.createPerson("puppet", List.of("officer")));
        invalid(
                "roles",
                "a machine can hold only",
                () -> access.createToken(new Access.NewToken("puppet", facility, List.of("officer"), null)));
        refusal(403, "cannot disable an officer", () -> access.disablePerson("officer-2"));
    }

    @Test
    void aDisabledPersonLosesTheSessionAndCannotSignIn() {
        Access.CreatedPerson created = access.createPerson(Office.unique("leaver-"), List.of("auditor"));
        String name = created.person().name();
        ChanceryClient session = office.anonymous.as(
                office.anonymous.access().signIn(name, created.password()).token());

        access.disablePerson(name);

        refusal(401, "unknown, expired or revoked", session::installation);
        refusal(401, "wrong", () -> office.anonymous.access().signIn(name, created.password()));
    }

    @Test
    void aNewPasswordEndsTheOtherSessions() {
        Access.CreatedPerson created = access.createPerson(Office.unique("changer-"), List.of("auditor"));
        String name = created.person().name();
        ChanceryClient first = office.anonymous.as(
                office.anonymous.access().signIn(name, created.password()).token());
        ChanceryClient second = office.anonymous.as(
                office.anonymous.access().signIn(name, created.password()).token());

        invalid("replacement", "between 12", () -> first.access().changePassword(created.password(), "short"));
        first.access().changePassword(created.password(), "mot de passe caf\u00e9");

        refusal(401, "expired", second::installation);
        assertThat(office.anonymous
                        .access()
                        .signIn(name, "mot de passe cafe\u0301")
                        .name())
                .isEqualTo(name);
        first.access().signOut();
        refusal(401, "expired", first::installation);
    }

    @Test
    void guessingIsThrottledAndSessionsExpire() {
        try (Office own = Office.utopia()) {
            Access door = own.anonymous.access();
            for (int guess = 0; guess < 5; guess++) {
                refusal(401, "wrong", () -> door.signIn("officer-2", "not the password"));
            }
            refusal(401, "one try a minute", () -> door.signIn("officer-2", Office.PASSWORD));

            own.clock.advance(Duration.ofHours(8));

            assertThat(door.signIn("Officer-2", Office.PASSWORD).roles()).contains("officer");
            refusal(401, "expired", own.requester::installation);
        }
    }

    @Test
    void aFacilitySeesNothingOfAnother() {
        Works owner = office.facility();
        UUID signer = owner.certifiedSigner("ECDSA-P256", 10).id();
        Batches.Batch batch = owner.signHolders(Works.holder("Specimen"));
        UUID document = owner.results(batch, false).getFirst().document().id();
        ChanceryClient stranger = office.facility().client();

        assertThat(stranger.batches().list()).isEmpty();
        assertThat(stranger.encoding().claim(10)).isEmpty();
        refusal(404, "no batch", () -> stranger.batches().results(batch.id(), true, _ -> {}));
        refusal(404, "no batch", () -> stranger.encoding().chips(batch.id()));
        refusal(404, "no signed document", () -> stranger.documents().get(document));
        refusal(404, "no Document Signer", () -> stranger.signer().get(signer));
        Encoding.Lease lease = owner.client().encoding().claim(1).getFirst();
        refusal(409, "no longer holds", () -> stranger.encoding().begin(lease, "theirs"));
        UUID chip = owner.client().encoding().begin(lease, "ours").id();
        refusal(404, "no chip", () -> stranger.encoding().report(chip, Encoding.Outcome.encoded()));
    }

    private String signedIn(String role) {
        Access.CreatedPerson created = access.createPerson(Office.unique(role), List.of(role));
        return office.anonymous
                .access()
                .signIn(created.person().name(), created.password())
                .token();
    }

    private Http.Answer call(String token, Operation operation) {
        return office.http(token).send(operation.method(), operation.samplePath(), operation.requestType(), "{}");
    }
}

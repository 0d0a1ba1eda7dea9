package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.time.Duration;
import java.util.List;
import org.chancery.client.Access;
import org.chancery.client.ChanceryClient;
import org.junit.jupiter.api.Test;

class AccessTest {
    private final Office office = Office.shared();
    private final Access access = office.requester.access();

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
}

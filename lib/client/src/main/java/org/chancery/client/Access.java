package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** People, facilities and the machines' tokens. */
public final class Access {
    private final Transport transport;

    Access(Transport transport) {
        this.transport = transport;
    }

    public record Session(String token, String name, List<String> roles, Instant expiresAt) {
        @Override
        public String toString() {
            return "session of " + name;
        }
    }

    public record Person(
            UUID id,
            String name,
            List<String> roles,
            Instant createdAt,
            @Nullable Instant enrolledAt,
            @Nullable Instant disabledAt) {}

    /** The password is in the first answer only, never in a repeat. */
    public record CreatedPerson(Person person, @Nullable String password) {
        @Override
        public String toString() {
            return "CreatedPerson[secret]";
        }
    }

    public record Facility(UUID id, String name, Instant createdAt) {}

    /** A machine's credential: a secret, or else a client certificate. */
    public record Token(
            UUID id,
            String name,
            String facility,
            List<String> roles,
            Instant createdAt,
            Instant expiresAt,
            @Nullable Instant revokedAt,
            @Nullable Certificate certificate) {}

    /** The fingerprint is SHA-256, in hex. */
    public record Certificate(String subject, String fingerprint) {}

    /** The secret is in the first answer only, never in a repeat. */
    public record CreatedToken(Token token, @Nullable String secret) {
        @Override
        public String toString() {
            return "CreatedToken[secret]";
        }
    }

    /** Roles are {@code submitter}, {@code courier} and {@code agent}. With a client certificate, in DER or PEM, no secret is made. */
    public record NewToken(
            String name,
            String facility,
            List<String> roles,
            @Nullable Integer validDays,
            byte @Nullable [] certificate) {
        public NewToken(String name, String facility, List<String> roles, @Nullable Integer validDays) {
            this(name, facility, roles, validDays, null);
        }
    }

    private record Credentials(String name, String password) {
        @Override
        public String toString() {
            return "Credentials[secret]";
        }
    }

    private record PasswordChange(String current, String replacement) {}

    private record NewPerson(String name, List<String> roles) {}

    private record Part(String part) {
        @Override
        public String toString() {
            return "Part[secret]";
        }
    }

    private record Acceptance(Installation.Officer officer, List<String> parts) {
        @Override
        public String toString() {
            return "Acceptance[secret]";
        }
    }

    private record NewFacility(String name) {}

    public Session signIn(String name, String password) {
        return transport.post("/sessions", new Credentials(name, password), Session.class);
    }

    public void signOut() {
        transport.delete("/sessions/current");
    }

    /** Changes the caller's own password, and ends their other sessions. */
    public void changePassword(String current, String replacement) {
        transport.put("/people/me/password", new PasswordChange(current, replacement));
    }

    public CreatedPerson createPerson(String name, List<String> roles) {
        return transport.post("/people", new NewPerson(name, roles), CreatedPerson.class);
    }

    /** The caller's part of the invitation that a grant or a reset opened. Drawing it again voids the one before. */
    public String drawInvitationPart(String name) {
        return transport
                .post("/people/" + Transport.escape(name) + "/invitation-part", Map.of(), Part.class)
                .part();
    }

    /** Needs no token, but one part from each officer in the ceremony. */
    public Person enrol(Installation.Officer officer, List<String> parts) {
        return transport.post("/enrolments", new Acceptance(officer, parts), Person.class);
    }

    public void disablePerson(String name) {
        transport.delete("/people/" + Transport.escape(name));
    }

    public List<Person> people() {
        return transport.list("/people", Person.class).toList();
    }

    public Facility createFacility(String name) {
        return transport.post("/facilities", new NewFacility(name), Facility.class);
    }

    public List<Facility> facilities() {
        return transport.list("/facilities", Facility.class).toList();
    }

    public CreatedToken createToken(NewToken token) {
        return transport.post("/tokens", token, CreatedToken.class);
    }

    public void revokeToken(UUID id) {
        transport.delete("/tokens/" + id);
    }

    public List<Token> tokens() {
        return transport.list("/tokens", Token.class).toList();
    }
}

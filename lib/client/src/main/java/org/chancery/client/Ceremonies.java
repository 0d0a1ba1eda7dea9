package org.chancery.client;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Requests that wait for another officer's approval. */
public final class Ceremonies {
    private final Transport transport;

    Ceremonies(Transport transport) {
        this.transport = transport;
    }

    /**
     * A stored request.
     *
     * @param state pending, approved, executed, rejected or expired
     * @param content the exact JSON text that the digest covers
     * @param result once executed, the id of what it made
     * @param note why it was rejected, or why its last execution failed
     */
    public record Ceremony(
            UUID id,
            String kind,
            String state,
            String summary,
            String content,
            String digest,
            String requestedBy,
            Instant requestedAt,
            Instant expiresAt,
            int approvalsNeeded,
            List<String> approvedBy,
            @Nullable Instant closedAt,
            @Nullable UUID result,
            List<String> produced,
            @Nullable String note) {}

    private record Approval(String digest, String code) {
        @Override
        public String toString() {
            return "Approval[secret]";
        }
    }

    private record Execution(Map<String, String> pins) {
        @Override
        public String toString() {
            return "Execution[secret]";
        }
    }

    private record Rejection(String reason) {}

    public Ceremony get(UUID id) {
        return transport.get("/ceremonies/" + id, Ceremony.class);
    }

    public List<Ceremony> list() {
        return transport.list("/ceremonies", Ceremony.class).toList();
    }

    /**
     * Approves exactly the content with this digest. The last approval that is needed executes the ceremony, unless a
     * vault waits for its PIN.
     *
     * @param code what the officer's authenticator shows; each works once
     */
    public Ceremony approve(UUID id, String digest, String code) {
        return transport.post("/ceremonies/" + id + "/approval", new Approval(digest, code), Ceremony.class);
    }

    /** For tests and rehearsals, where a program plays the officer. It waits for a new code if the present ones are used. */
    public Ceremony approve(UUID id, String digest, Authenticator authenticator) throws InterruptedException {
        Instant time = Instant.now();
        while (true) {
            try {
                return approve(id, digest, authenticator.code(time));
            } catch (ProblemException refusal) {
                if (refusal.status() != 409
                        || refusal.errors().stream().noneMatch(fault -> "code".equals(fault.field()))) {
                    throw refusal;
                }
            }
            // The service takes the code that follows the present one, too.
            Thread.sleep(Duration.between(Instant.now(), time));
            time = Instant.ofEpochSecond(Math.ceilDiv(time.getEpochSecond() + 1, Authenticator.STEP.toSeconds())
                    * Authenticator.STEP.toSeconds());
        }
    }

    public Ceremony reject(UUID id, String reason) {
        return transport.post("/ceremonies/" + id + "/rejection", new Rejection(reason), Ceremony.class);
    }

    /** Executes an approved ceremony, with the PINs of the vaults that need one, or again after a failure. */
    public Ceremony execute(UUID id, Map<String, String> pins) {
        return transport.post("/ceremonies/" + id + "/execution", new Execution(pins), Ceremony.class);
    }

    /** The text to print and sign. */
    public String record(UUID id) {
        return transport.text("/ceremonies/" + id + "/record");
    }
}

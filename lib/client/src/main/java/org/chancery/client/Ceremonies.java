package org.chancery.client;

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
            List<String> approvedBy,
            @Nullable UUID result,
            @Nullable String note) {}

    private record Approval(String digest) {}

    private record Rejection(String reason) {}

    public Ceremony get(UUID id) {
        return transport.get("/ceremonies/" + id, Ceremony.class);
    }

    public List<Ceremony> list() {
        return transport.list("/ceremonies", Ceremony.class).toList();
    }

    /** Approves exactly the content with this digest. The last approval that is needed executes the ceremony. */
    public Ceremony approve(UUID id, String digest) {
        return transport.post("/ceremonies/" + id + "/approval", new Approval(digest), Ceremony.class);
    }

    public Ceremony reject(UUID id, String reason) {
        return transport.post("/ceremonies/" + id + "/rejection", new Rejection(reason), Ceremony.class);
    }

    /** Tries an approved ceremony again after its execution failed. */
    public Ceremony execute(UUID id) {
        return transport.post("/ceremonies/" + id + "/execution", Map.of(), Ceremony.class);
    }
}

package org.chancery.client;

import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The audit trail. */
public final class Audit {
    private final Transport transport;

    Audit(Transport transport) {
        this.transport = transport;
    }

    /** One act. {@code sequence} is its place in the chain, once it is sealed. */
    public record Entry(
            long id,
            Instant at,
            String actor,
            String action,
            String subject,
            Map<String, String> details,
            @Nullable Long sequence) {}

    /** The chain, recomputed from its first record. {@code head} is the last sealed hash. */
    public record Verification(
            boolean intact,
            long sealed,
            long unsealed,
            String head,
            @Nullable String fault) {}

    /** Oldest first. */
    public Stream<Entry> entries() {
        return transport.list("/audit/records", Entry.class);
    }

    public Verification verify() {
        return transport.get("/audit/verification", Verification.class);
    }
}

package org.chancery.client;

import java.time.Instant;
import java.util.List;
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

    /** {@code encoded} is the file to keep. */
    public record Checkpoint(long sequence, Instant signedAt, byte[] encoded) {}

    private record Exported(List<byte[]> checkpoints) {}

    /** Oldest first. */
    public Stream<Entry> entries() {
        return transport.list("/audit/records", Entry.class);
    }

    /** A signed checkpoint of every record so far. */
    public Checkpoint checkpoint() {
        return transport.post("/audit/checkpoints", Map.of(), Checkpoint.class);
    }

    /** Also against these exported checkpoints. */
    public Verification verify(List<byte[]> checkpoints) {
        return transport.post("/audit/verification", new Exported(checkpoints), Verification.class);
    }
}

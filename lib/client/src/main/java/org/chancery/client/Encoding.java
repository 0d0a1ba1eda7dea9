package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The agent's side of writing chips: {@link #claim} documents, {@link #begin} before the first write, then {@link
 * #report}. The last two are safe to repeat. The anchors and CRLs to check against come from {@link Signer#trust}.
 */
public final class Encoding {
    private final Transport transport;

    Encoding(Transport transport) {
        this.transport = transport;
    }

    /**
     * The right to write one document to one chip. If it expires before {@link #begin}, the document is offered again.
     *
     * @param fence rises with each lease on the document, so that an older lease is worthless
     * @param files every file of the chip, by its name in a document folder, such as {@code EF.SOD.bin}
     */
    public record Lease(
            UUID document, int fence, String documentNumber, Instant expiresAt, Map<String, byte[]> files) {}

    /**
     * A chip that an agent began to write.
     *
     * @param state writing, in-doubt, encoded, spoiled or destroyed
     */
    public record Chip(
            UUID id,
            UUID document,
            String documentNumber,
            String agent,
            String encoder,
            String state,
            @Nullable String reason,
            Instant begunAt) {}

    /** How many of a batch's signed documents stand where. The signer of the halted ones is suspended or revoked. */
    public record Progress(int waiting, int writing, int inDoubt, int encoded, int spoiled, int purged, int halted) {}

    /** How the writing ended. The reason is stored in the clear, so it must hold no personal data. */
    public record Outcome(String state, @Nullable String reason) {
        public static Outcome encoded() {
            return new Outcome("encoded", null);
        }

        /** The reason has at most 500 characters. */
        public static Outcome spoiled(String reason) {
            return new Outcome("spoiled", reason);
        }
    }

    private record Claim(int count) {}

    private record Leases(List<Lease> leases) {}

    private record NewChip(UUID document, int fence, String encoder) {}

    /** Leases up to {@code count} (1 to 100) signed documents of the caller's facility, for five minutes. */
    public List<Lease> claim(int count) {
        return transport
                .post("/encoding/leases", new Claim(count), Leases.class)
                .leases();
    }

    /**
     * Records the attempt. From then on the document is offered to nobody else, whatever happens to this agent.
     *
     * @throws ProblemException with status 409 if the lease was lost, in which case nothing may be written
     */
    public Chip begin(Lease lease, String encoder) {
        return transport.post("/encoding/chips", new NewChip(lease.document(), lease.fence(), encoder), Chip.class);
    }

    public Chip report(UUID chip, Outcome outcome) {
        return transport.put("/encoding/chips/" + chip + "/outcome", outcome, Chip.class);
    }

    /** A person's word that a spoiled or doubtful chip was destroyed, after which its document is offered again. */
    public Chip recordDestroyed(UUID chip) {
        return transport.post("/encoding/chips/" + chip + "/destruction", Map.of(), Chip.class);
    }

    public List<Chip> chips(UUID batch) {
        return transport
                .list("/encoding/batches/" + batch + "/chips", Chip.class)
                .toList();
    }

    public Progress progress(UUID batch) {
        return transport.get("/encoding/batches/" + batch, Progress.class);
    }
}

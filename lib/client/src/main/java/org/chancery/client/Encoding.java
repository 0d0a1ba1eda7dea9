package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Writing chips. An agent {@link #claim}s documents, calls {@link #begin} before the first write, and then {@link
 * #report}s; the last two are safe to repeat. The anchors and CRLs to check against come from {@link Signer#trust}.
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
     * @param profile the chip profile that the batch was checked against
     * @param access {@code pace}, {@code bac} or {@code both}
     */
    public record Lease(
            UUID document,
            int fence,
            String documentNumber,
            Instant expiresAt,
            Map<String, byte[]> files,
            String profile,
            String access,
            @Nullable String can) {

        @Override
        public String toString() {
            return "lease on " + documentNumber;
        }
    }

    /**
     * A chip that an agent began to write.
     *
     * @param state writing, in-doubt, encoded, unverified, spoiled or destroyed
     * @param disputed recorded as destroyed, and reported as finished after that
     */
    public record Chip(
            UUID id,
            UUID batch,
            UUID document,
            String documentNumber,
            String agent,
            String encoder,
            @Nullable String serial,
            String state,
            @Nullable String reason,
            boolean disputed,
            Instant begunAt) {}

    /**
     * How many of a batch's documents and their replacements stand where.
     *
     * @param halted those that wait, and whose signer is suspended or revoked
     * @param destroyed those whose chip is destroyed, and that await a remake
     * @param remade those in whose place another document stands
     */
    public record Progress(
            int waiting,
            int halted,
            int writing,
            int inDoubt,
            int spoiled,
            int destroyed,
            int encoded,
            int unverified,
            int remade,
            int voided,
            int cancelled,
            int purged) {}

    /** How the writing ended. The reason is stored in the clear, so it must hold no personal data. */
    public record Outcome(
            String state, @Nullable String reason, @Nullable String serial) {
        private static final int LONGEST_REASON = 500;

        public static Outcome encoded() {
            return new Outcome("encoded", null, null);
        }

        /** A machine says that the chip is encoded, and nothing was read back. */
        public static Outcome unverified() {
            return new Outcome("unverified", null, null);
        }

        public static Outcome spoiled(String reason) {
            return new Outcome("spoiled", brief(reason), null);
        }

        /** The chip may be a finished document, or not. */
        public static Outcome inDoubt(String reason) {
            return new Outcome("in-doubt", brief(reason), null);
        }

        /** With what the encoder knows the chip by, where that was not known at the beginning. */
        public Outcome withSerial(@Nullable String chipSerial) {
            return new Outcome(state, reason, chipSerial);
        }

        static String brief(String reason) {
            // The service takes neither a NUL nor half of a pair, which the cut may leave.
            return reason.substring(0, Math.min(reason.length(), LONGEST_REASON))
                    .replaceAll("[\\x00\\p{Cs}]", " ");
        }
    }

    private record Claim(
            int count, @Nullable UUID agent, @Nullable String profile) {}

    private record Leases(List<Lease> leases) {}

    private record Release(
            UUID document, int fence, @Nullable String objection) {}

    private record NewChip(
            UUID document,
            int fence,
            String encoder,
            @Nullable String serial) {}

    public Agents agents() {
        return new Agents(transport);
    }

    public Remakes remakes() {
        return new Remakes(transport);
    }

    /** Leases up to {@code count} (1 to 100) signed documents of the caller's facility, for five minutes. */
    public List<Lease> claim(int count) {
        return claim(count, null, null);
    }

    /** For an enrolled agent if one is named, and only documents for that chip profile if one is. */
    public List<Lease> claim(int count, @Nullable UUID agent, @Nullable String profile) {
        return transport
                .post("/encoding/leases", new Claim(count, agent, profile), Leases.class)
                .leases();
    }

    /** Gives back a lease that was not begun, so that the document is offered again at once. */
    public void release(Lease lease) {
        transport.put("/encoding/leases/release", new Release(lease.document(), lease.fence(), null));
    }

    /** Gives back a document that cannot be written as it is. People are warned, and it is held back for a while. */
    public void refuse(Lease lease, String objection) {
        transport.put(
                "/encoding/leases/release", new Release(lease.document(), lease.fence(), Outcome.brief(objection)));
    }

    /**
     * Records the attempt. From then on the document is offered to nobody else, whatever happens to this agent.
     *
     * @throws ProblemException with status 409 if the lease was lost, in which case nothing may be written
     */
    public Chip begin(Lease lease, String encoder) {
        return begin(lease, encoder, null);
    }

    /** With what the encoder knows the chip by. */
    public Chip begin(Lease lease, String encoder, @Nullable String serial) {
        return transport.post(
                "/encoding/chips", new NewChip(lease.document(), lease.fence(), encoder, serial), Chip.class);
    }

    public Chip report(UUID chip, Outcome outcome) {
        return transport.put("/encoding/chips/" + chip + "/outcome", outcome, Chip.class);
    }

    /** A person's word that a finished booklet failed a later check. Its chip is then spoiled. */
    public Chip reject(UUID chip, String reason) {
        return transport.post("/encoding/chips/" + chip + "/rejection", Map.of("reason", reason), Chip.class);
    }

    /** A person's word that a spoiled or doubtful chip was destroyed, after which its document can be remade. */
    public Chip recordDestroyed(UUID chip) {
        return transport.post("/encoding/chips/" + chip + "/destruction", Map.of(), Chip.class);
    }

    public List<Chip> chips(UUID batch) {
        return transport
                .list("/encoding/batches/" + batch + "/chips", Chip.class)
                .toList();
    }

    /** The chips of all batches that wait for a person: spoiled, in doubt or disputed. */
    public List<Chip> outstanding() {
        return transport.list("/encoding/chips", Chip.class).toList();
    }

    public Progress progress(UUID batch) {
        return transport.get("/encoding/batches/" + batch, Progress.class);
    }
}

package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Making a document again, or giving it up, once no chip holds it. */
public final class Remakes {
    private final Transport transport;

    Remakes(Transport transport) {
        this.transport = transport;
    }

    /**
     * The wish to make a document again.
     *
     * @param document its id or its number
     * @param documentCode needed where documents of two codes have that number
     * @param newCan for a booklet that comes with its CAN printed, as with its number
     * @param hashes for a document that was signed from hashes: those that change, by data group number
     * @param chipDestroyed for such a document: the caller's word that no chip holds it
     * @param reason stored in the clear, so it must hold no personal data
     */
    public record Request(
            String document,
            @Nullable String documentCode,
            @Nullable String newNumber,
            @Nullable String newCan,
            @Nullable Map<Integer, byte[]> hashes,
            @Nullable Boolean chipDestroyed,
            @Nullable String reason) {

        /** Under the number that it has. */
        public static Request of(String document) {
            return new Request(document, null, null, null, null, null, null);
        }

        public Request numbered(String number) {
            return new Request(document, documentCode, number, newCan, hashes, chipDestroyed, reason);
        }

        public Request withCan(String can) {
            return new Request(document, documentCode, newNumber, can, hashes, chipDestroyed, reason);
        }

        @Override
        public String toString() {
            return "remake of " + document;
        }

        /** For a document that was signed from hashes, with the word that its chip is destroyed. */
        public Request destroyedElsewhere(Map<Integer, byte[]> changedHashes) {
            return new Request(document, documentCode, newNumber, newCan, changedHashes, true, reason);
        }
    }

    /** Where nothing had to be signed, the replacement is the document itself. {@link Documents#get} gives its EF.SOD. */
    public record Remake(
            UUID id,
            @Nullable UUID batch,
            UUID document,
            @Nullable String documentNumber,
            UUID replacement,
            @Nullable String replacementNumber,
            @Nullable String reason,
            Instant madeAt) {}

    /** A document that was given up. */
    public record Voided(UUID document, String documentNumber) {}

    private record Voiding(String document, @Nullable String documentCode) {}

    private record SignedAgain(int documents) {}

    public Remake remake(Request request) {
        return transport.post("/encoding/remakes", request, Remake.class);
    }

    /** Ends a document that has no chip and is to get none. It is named by its id or its number. */
    public Voided giveUp(String document, @Nullable String documentCode) {
        return transport.post("/encoding/voidings", new Voiding(document, documentCode), Voided.class);
    }

    /** Remakes, under their numbers, all of a batch's unwritten documents whose signer is revoked, and counts them. */
    public int signAgain(UUID batch) {
        int all = 0;
        int some;
        do {
            some = transport
                    .post("/encoding/batches/" + batch + "/remakes", Map.of(), SignedAgain.class)
                    .documents();
            all += some;
        } while (some > 0);
        return all;
    }

    public List<Remake> list(UUID batch) {
        return transport
                .list("/encoding/batches/" + batch + "/remakes", Remake.class)
                .toList();
    }
}

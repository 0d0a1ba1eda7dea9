package org.chancery.service.approval;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;

/**
 * A request for an act that no person may do alone.
 *
 * @param content JSON text, kept exactly as it was hashed
 * @param digest what an approval names, so that it holds for this content only
 * @param approvedBy the officers whose approvals count
 * @param result once executed, the id of what it made
 * @param produced its results in plain words, with their fingerprints
 * @param note why it was rejected, or why its last execution failed
 */
public record Ceremony(
        UUID id,
        String kind,
        State state,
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
        @Nullable String note) {

    /** Where a ceremony stands. */
    public enum State {
        PENDING,
        APPROVED,
        EXECUTED,
        REJECTED,
        /** Its time is up, or its requester has been reset or removed. */
        EXPIRED;

        public boolean open() {
            return this == PENDING || this == APPROVED;
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    static String digest(UUID id, String kind, String summary, String content) {
        String whole = String.join("\n", id.toString(), kind, summary, content);
        return HexFormat.of().formatHex(Digest.SHA_256.hash(whole.getBytes(StandardCharsets.UTF_8)));
    }

    /** Whether the stored text is still what was approved. */
    boolean unaltered() {
        return digest.equals(digest(id, kind, summary, content));
    }

    /** The requester, then the approvers. */
    List<String> officers() {
        return Stream.concat(Stream.of(requestedBy), approvedBy.stream()).toList();
    }

    void require(State needed) {
        if (state != needed) {
            throw Problem.conflict("The ceremony " + id + " is " + state + ", not " + needed + ".");
        }
    }
}

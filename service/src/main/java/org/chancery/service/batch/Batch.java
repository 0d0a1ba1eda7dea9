package org.chancery.service.batch;

import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;

/**
 * A batch and its progress.
 *
 * @param chip what its documents were checked against
 * @param skipped the bad rows that were left out, which are not among its documents
 * @param contentDigest of the bytes that were sent, to tell a repeat from another batch
 * @param waitingFor what kept its last chunk from being signed
 */
public record Batch(
        UUID id,
        Facility facility,
        Kind kind,

        ChipCapacity chip,
        ChipAccess access,
        int documents,
        int skipped,
        int signed,
        byte[] contentDigest,
        Control control,
        Priority priority,
        @Nullable String waitingFor,
        Instant receivedAt,
        @Nullable Instant signedAt) {

    /** What the sender gives for each document. */
    public enum Kind {
        HOLDERS,
        HASHES;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** What its sender or an operator last ordered. */
    public enum Control {
        RUNNING,
        PAUSED,
        CANCELLED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** Where the batch stands. */
    public enum State {
        SIGNING,
        WAITING,
        SIGNED,
        PAUSED,
        CANCELLED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** Whether the service has its documents' files, and so has chips written for it. */
    public boolean hasFiles() {
        return kind != Kind.HASHES;
    }

    public State state() {
        if (control == Control.CANCELLED) {
            return State.CANCELLED;
        }
        if (control == Control.PAUSED && (hasFiles() || signed < documents)) {
            return State.PAUSED;
        }
        if (signed == documents) {
            return State.SIGNED;
        }
        return waitingFor == null ? State.SIGNING : State.WAITING;
    }
}

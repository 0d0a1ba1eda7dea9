package org.chancery.service.encoding;

import org.chancery.service.api.Words;

/** Where a document stands. It has exactly one fate at a time. */
public enum Fate {
    UNSIGNED,
    /** Signed from its hashes, so its chip is written elsewhere. */
    SIGNED,
    WAITING,
    /** It waits, and a Document Signer of its is suspended or revoked. */
    HALTED,
    WRITING,
    IN_DOUBT,
    /** Its chip is spoiled, and not yet recorded as destroyed. */
    SPOILED,
    /** Its chip is destroyed, and it awaits its remake. */
    DESTROYED,
    ENCODED,
    UNVERIFIED,
    /** Another document took its place. */
    REMADE,
    /** Given up, with no chip and no replacement. */
    VOID,
    CANCELLED,
    /** Its personal data was purged before it was written. */
    PURGED;

    /** Whether something is still to happen to the document. */
    public boolean isOpen() {
        return switch (this) {
            case UNSIGNED, WAITING, HALTED, WRITING, IN_DOUBT, SPOILED, DESTROYED -> true;
            case SIGNED, ENCODED, UNVERIFIED, REMADE, VOID, CANCELLED, PURGED -> false;
        };
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}

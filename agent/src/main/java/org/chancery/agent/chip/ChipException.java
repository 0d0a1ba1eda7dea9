package org.chancery.agent.chip;

/** A chip did not do what it must. The message holds no personal data, and so may be stored and logged. */
public final class ChipException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong, and so what is known of the chip. */
    public enum Kind {
        /** The document does not suit the chip profile. No chip was touched. */
        UNSUITABLE,
        /** The chip already holds something, and is untouched. */
        NOT_BLANK,
        /** The transport key is missing or wrong. Nothing was written, but more tries may block the chip. */
        TRANSPORT_KEY,
        /** The chip left the field or lost power. The last command may or may not have been carried out. */
        LINK_LOST,
        /** As {@link #LINK_LOST}, and the encoder gives no more chips. */
        ENCODER_DEAD,
        /** The chip answered a command with an error. */
        REFUSED,
        /** The MRZ or the CAN does not open the chip. */
        ACCESS_DENIED,
        /** What the chip gives is unreadable or wrong. */
        DAMAGED,
        /** After the lock, the chip still allows what it must not. */
        NOT_LOCKED
    }

    private final Kind kind;

    public ChipException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether the chip gave no answer, so that the last command's fate is unknown. */
    boolean unanswered() {
        return kind == Kind.LINK_LOST || kind == Kind.ENCODER_DEAD;
    }
}

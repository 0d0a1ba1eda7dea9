package org.chancery.agent.virtual;

import org.bouncycastle.util.Pack;

/** The status words of ISO/IEC 7816-4, 5.6 that the chip answers with. */
enum Status {
    SUCCESS(0x9000),
    END_OF_FILE(0x6282),
    AUTHENTICATION_FAILED(0x6300),
    ONE_TRY_LEFT(0x63C1),
    TWO_TRIES_LEFT(0x63C2),
    THREE_TRIES_LEFT(0x63C3),
    WRONG_LENGTH(0x6700),
    CHAINING_NOT_SUPPORTED(0x6884),
    SECURITY_NOT_SATISFIED(0x6982),
    BLOCKED(0x6983),
    CONDITIONS_NOT_SATISFIED(0x6985),
    NO_CURRENT_FILE(0x6986),
    SECURE_MESSAGING_MISSING(0x6987),
    SECURE_MESSAGING_INCORRECT(0x6988),
    WRONG_DATA(0x6A80),
    FILE_NOT_FOUND(0x6A82),
    NO_MEMORY(0x6A84),
    WRONG_PARAMETERS(0x6A86),
    REFERENCE_NOT_FOUND(0x6A88),
    FILE_EXISTS(0x6A89),
    WRONG_OFFSET(0x6B00),
    UNKNOWN_INSTRUCTION(0x6D00),
    UNKNOWN_CLASS(0x6E00);

    private final int word;

    Status(int word) {
        this.word = word;
    }

    byte[] bytes() {
        return Pack.shortToBigEndian((short) word);
    }

    /** Ends the command with this status, unless the condition holds. */
    void unless(boolean condition) {
        if (!condition) {
            throw new Refusal(this);
        }
    }
}

package org.chancery.agent.virtual;

import net.sf.scuba.smartcards.CommandAPDU;

/**
 * A command APDU, short or extended.
 *
 * @param expected the most bytes that the response may carry (Ne)
 */
record Command(int cla, int ins, int p1, int p2, byte[] data, int expected) {
    static final int SHORT_MAXIMUM = 256;
    static final int EXTENDED_MAXIMUM = 65_536;

    private static final int CHAINING = 0x10;
    private static final int SECURE_MESSAGING = 0x0C;

    static Command parse(byte[] bytes) {
        CommandAPDU apdu;
        try {
            apdu = new CommandAPDU(bytes);
        } catch (IllegalArgumentException e) {
            throw new Refusal(Status.WRONG_LENGTH);
        }
        int plainClass = apdu.getCLA() & ~CHAINING;
        Status.UNKNOWN_CLASS.unless(plainClass == 0 || plainClass == SECURE_MESSAGING);
        return new Command(apdu.getCLA(), apdu.getINS(), apdu.getP1(), apdu.getP2(), apdu.getData(), apdu.getNe());
    }

    boolean chained() {
        return (cla & CHAINING) != 0;
    }

    boolean secured() {
        return (cla & SECURE_MESSAGING) != 0;
    }

    /** An odd INS says that the data are BER-TLV. */
    boolean odd() {
        return (ins & 1) != 0;
    }

    /** P1 and P2 as one number. */
    int parameters() {
        return p1 << 8 | p2;
    }

    Command with(byte[] newData, int newExpected) {
        return new Command(cla, ins, p1, p2, newData, newExpected);
    }
}

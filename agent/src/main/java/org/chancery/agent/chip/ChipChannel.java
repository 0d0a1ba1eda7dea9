package org.chancery.agent.chip;

/** The link to one chip, for one thread at a time. Both methods throw {@link ChipException} if the link is lost. */
public interface ChipChannel {
    /** Sends a command APDU and returns the response APDU, which ends in the status word. */
    byte[] transmit(byte[] command);

    /** Powers the chip off and on: it keeps its files, and forgets what was selected and any session. */
    void reset();
}

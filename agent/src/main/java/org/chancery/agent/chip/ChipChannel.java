package org.chancery.agent.chip;

import java.util.Optional;

/**
 * The link to one chip, for one thread at a time. Once it is lost, every call throws a {@link ChipException} that is
 * {@linkplain ChipException#unanswered unanswered}: it never reaches another chip.
 */
public interface ChipChannel {
    /** Sends a command APDU and returns the response APDU, which ends in the status word. */
    byte[] transmit(byte[] command);

    /** Powers the chip off and on: it keeps its files, and forgets what was selected and any session. */
    void reset();

    /** What tells this chip from others, where anything does: a passport's own identifier is random. */
    default Optional<String> serial() {
        return Optional.empty();
    }

    /** Whether the chip is known to be a program, and so must never be reported as a real document. */
    default boolean virtual() {
        return false;
    }
}

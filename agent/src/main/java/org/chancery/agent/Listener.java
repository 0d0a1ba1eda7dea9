package org.chancery.agent;

import org.chancery.icao.lds.DocumentFiles;

/**
 * Hears of each chip once its outcome is in the journal. The calls come from the agent's threads, one at a time. An
 * exception from one stops the agent.
 */
public interface Listener {

    /** The files are as they were read back from the chip. */
    void encoded(String documentNumber, DocumentFiles files);

    /** A machine says that it encoded the chip, and gave no read-back. */
    default void unverified(String documentNumber) {}

    default void spoiled(String documentNumber, String reason) {}

    /** The chip may be a finished document, or not. */
    default void inDoubt(String documentNumber, String reason) {}

    /** What an operator may want to know, such as the booklet that an encoder waits for. */
    default void note(String message) {}

    /** Something went wrong that the agent is working around, such as a service that does not answer. */
    default void warning(String message) {}
}

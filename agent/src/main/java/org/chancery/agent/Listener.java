package org.chancery.agent;

import org.chancery.icao.lds.DocumentFiles;

/**
 * Hears of each chip once the service has recorded its outcome. The calls come from the encoders' threads, one at a
 * time. An exception from one stops the agent.
 */
public interface Listener {
    /** The files are as they were read back from the chip. */
    void encoded(String documentNumber, DocumentFiles files);

    default void spoiled(String documentNumber, String reason) {}

    /** Something went wrong that the agent is working around, such as a service that does not answer. */
    default void warning(String message) {}
}

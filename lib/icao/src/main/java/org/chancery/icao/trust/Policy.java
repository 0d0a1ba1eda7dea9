package org.chancery.icao.trust;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;

/**
 * What a verifier demands beyond Doc 9303: that the DS's signature on a document and the CSCA's on that DS are both
 * post-quantum. A date is compared with the time of the check, never with a date in the document, which a forger chooses.
 *
 * @param postQuantum whether that is demanded of every document
 * @param postQuantumFrom from which day, in UTC, it is demanded of each country's
 */
public record Policy(boolean postQuantum, Map<String, LocalDate> postQuantumFrom) {
    public static final Policy ANY_ALGORITHM = new Policy(false, Map.of());
    public static final Policy POST_QUANTUM = new Policy(true, Map.of());

    public Policy {
        postQuantumFrom = Map.copyOf(postQuantumFrom);
    }

    boolean binds(String country, Instant at) {
        LocalDate from = postQuantumFrom.get(country);
        return postQuantum
                || (from != null
                        && !at.isBefore(from.atStartOfDay(ZoneOffset.UTC).toInstant()));
    }
}

package org.chancery.icao.x509;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** A validity or a key usage period. Both ends belong to it, and they are whole seconds, as in a certificate. */
public record Interval(Instant notBefore, Instant notAfter) {
    public Interval {
        notBefore = notBefore.truncatedTo(ChronoUnit.SECONDS);
        notAfter = notAfter.truncatedTo(ChronoUnit.SECONDS);
    }

    public boolean contains(Instant time) {
        return !time.isBefore(notBefore)
                && !time.truncatedTo(ChronoUnit.SECONDS).isAfter(notAfter);
    }

    @Override
    public String toString() {
        return notBefore + " to " + notAfter;
    }
}

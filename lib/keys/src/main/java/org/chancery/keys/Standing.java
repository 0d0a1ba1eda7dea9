package org.chancery.keys;

import java.util.Locale;

/** How far an algorithm or mode is accepted. */
public enum Standing {
    /** Conforms to Doc 9303. */
    ICAO,
    /** Standardized by NIST and the IETF, ahead of ICAO. */
    STANDARD,
    /** Has no final standard or identifiers. */
    EXPERIMENTAL;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

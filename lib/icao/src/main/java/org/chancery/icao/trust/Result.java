package org.chancery.icao.trust;

import java.util.Locale;

/** The answer in one word. The last three mean "cannot tell": neither good nor forged. */
public enum Result {
    VALID,
    INVALID,
    ISSUER_UNKNOWN,
    ALGORITHM_UNSUPPORTED,
    /** All else is good. */
    REVOCATION_UNDETERMINED;

    /** Such as {@code issuer-unknown}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

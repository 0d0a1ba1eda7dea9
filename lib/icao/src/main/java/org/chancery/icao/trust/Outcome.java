package org.chancery.icao.trust;

import java.util.Locale;

/** What one step found. The last three mean "cannot tell": neither good nor forged. */
public enum Outcome {
    PASSED(true),
    WARNING(true),
    FAILED(false),
    ISSUER_UNKNOWN(false),
    ALGORITHM_UNSUPPORTED(false),
    REVOCATION_UNDETERMINED(true);

    private final boolean acceptable;

    Outcome(boolean acceptable) {
        this.acceptable = acceptable;
    }

    /** Whether a document can be valid with this outcome. */
    public boolean acceptable() {
        return acceptable;
    }

    /** Such as {@code issuer-unknown}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

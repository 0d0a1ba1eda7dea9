package org.chancery.icao.lint;

import java.util.Locale;

/** How much a finding weighs. */
public enum Severity {
    /** A requirement is broken. Chancery does not sign such a thing. */
    ERROR,
    /** A recommendation is not followed, or some readers will not cope. */
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

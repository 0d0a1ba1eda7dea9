package org.chancery.service.console;

import org.chancery.keys.Standing;
import org.chancery.service.api.Words;

/** What a badge or a note means at a glance. Its words always say the same as its colour. */
public enum Tone {
    NEUTRAL,
    INFO,
    GOOD,
    WARNING,
    BAD;

    public static Tone of(Standing standing) {
        return switch (standing) {
            case ICAO -> GOOD;
            case STANDARD -> INFO;
            case EXPERIMENTAL -> WARNING;
        };
    }

    public String style() {
        return Words.of(this);
    }
}

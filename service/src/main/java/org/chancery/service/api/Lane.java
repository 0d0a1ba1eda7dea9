package org.chancery.service.api;

import java.time.Duration;

/** A kind of request. Each has places of its own in a replica, so that a flood of one kind leaves the others alone. */
public enum Lane {
    SIGNATURE("single signatures", 24, 10_000, 5),
    METRICS("scrapes", 4, 100, 5),
    /** Refused before a Java client, after five seconds without {@code 100 Continue}, begins to send all the same. */
    UPLOAD("uploads", 8, 100, 2),
    DOWNLOAD("downloads", 24, 200, 5),
    /** Computes for seconds, over much data. */
    SURVEY("analyses and rehearsals", 2, 100, 30),
    /** Files and pages that need no sign-in. */
    PUBLIC("requests without credentials", 32, 5_000, 5),
    ORDINARY("requests", 24, 5_000, 10);

    private final String plural;
    private final int places;
    private final int perSecond;
    private final int patienceSeconds;

    Lane(String plural, int places, int perSecond, int patienceSeconds) {
        this.plural = plural;
        this.places = places;
        this.perSecond = perSecond;
        this.patienceSeconds = patienceSeconds;
    }

    public String plural() {
        return plural;
    }

    /** How many are served at once. */
    public int places() {
        return places;
    }

    /** How many one caller may send in a second. */
    public int perSecond() {
        return perSecond;
    }

    /** How long one waits for a place. */
    public Duration patience() {
        return Duration.ofSeconds(patienceSeconds);
    }
}

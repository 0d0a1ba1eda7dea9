package org.chancery.service.console.batches;

import org.chancery.service.batch.Batch;
import org.chancery.service.console.Tone;

/** Where a batch stands, with its chips taken into account. */
public enum Stage {
    SIGNING("Signing", Tone.INFO),
    WAITING("Cannot be signed now", Tone.WARNING),
    WRITING("At the encoders", Tone.INFO),
    PAUSED("Paused", Tone.WARNING),
    ENDED("Ended", Tone.GOOD),
    CANCELLED("Cancelled", Tone.NEUTRAL);

    private final String label;
    private final Tone tone;

    Stage(String label, Tone tone) {
        this.label = label;
        this.tone = tone;
    }

    static Stage of(Batch batch, boolean hasOpenDocuments) {
        return switch (batch.state()) {
            case SIGNING -> SIGNING;
            case WAITING -> WAITING;
            case PAUSED -> hasOpenDocuments || batch.signed() < batch.documents() ? PAUSED : ENDED;
            case SIGNED -> hasOpenDocuments ? WRITING : ENDED;
            case CANCELLED -> CANCELLED;
        };
    }

    public boolean isOver() {
        return this == ENDED || this == CANCELLED;
    }

    public String label() {
        return label;
    }

    public Tone tone() {
        return tone;
    }
}

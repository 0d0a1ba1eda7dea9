package org.chancery.service.batch;

import java.util.Arrays;
import org.chancery.service.api.Words;

/** Which batch goes first, in signing and at the encoders. */
public enum Priority {
    LOW(0),
    NORMAL(1),
    URGENT(2);

    private final int rank;

    Priority(int rank) {
        this.rank = rank;
    }

    /** As stored. A higher one comes first. */
    int rank() {
        return rank;
    }

    static Priority ranked(int rank) {
        return Arrays.stream(values())
                .filter(priority -> priority.rank == rank)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}

package org.chancery.bench.badday;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.chancery.service.api.Words;

/** The kinds of fault. */
public enum Fault {
    KILL_REPLICA,
    STOP_REPLICA,
    RESTART_DATABASE,
    CUT_CONNECTION,
    DROP_SESSIONS,
    REMOVE_TOKEN,
    WRONG_SIGNATURE,
    FILL_DISK,
    STEP_CLOCK,
    REPEAT_REQUESTS,
    ABANDON_REQUESTS;

    /** Every kind comes once before any comes again. */
    static List<Fault> shuffled(int count, RandomGenerator random) {
        var faults = new ArrayList<Fault>();
        while (faults.size() < count) {
            var round = new ArrayList<>(List.of(values()));
            Collections.shuffle(round, random);
            faults.addAll(round);
        }
        return faults.subList(0, count);
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}

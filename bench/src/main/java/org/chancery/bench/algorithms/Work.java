package org.chancery.bench.algorithms;

import java.util.function.Supplier;

/**
 * One operation, ready to be repeated.
 *
 * @param call what is timed
 * @param tidy runs after each call, off the clock
 */
record Work(Supplier<Object> call, Runnable tidy) {
    static Work of(Supplier<Object> call) {
        return new Work(call, () -> {});
    }
}

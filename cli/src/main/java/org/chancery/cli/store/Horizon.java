package org.chancery.cli.store;

import picocli.CommandLine.Option;

/** How far ahead a diff looks. */
final class Horizon {
    private static final int MOST_DAYS = 36_500;

    @Option(
            names = "--days",
            paramLabel = "N",
            defaultValue = "180",
            description = "What counts as about to expire (default: ${DEFAULT-VALUE}).")
    private int days;

    int days() {
        if (days < 0 || days > MOST_DAYS) {
            throw new IllegalArgumentException("--days must be from 0 to " + MOST_DAYS);
        }
        return days;
    }
}

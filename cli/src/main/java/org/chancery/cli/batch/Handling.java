package org.chancery.cli.batch;

import org.chancery.client.BatchOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how the service treats a batch. */
final class Handling {
    @Option(
            names = "--bad-rows",
            paramLabel = "refuse|skip",
            description = "Refuse the whole batch for one bad row (the default), or take the good ones.")
    private @Nullable String badRows;

    @Option(names = "--priority", paramLabel = "low|normal|urgent", description = "Default: normal.")
    private @Nullable String priority;

    BatchOptions options() {
        return BatchOptions.DEFAULTS.badRows(badRows).priority(priority);
    }
}

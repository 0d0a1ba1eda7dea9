package org.chancery.cli.serve;

import org.chancery.service.logging.Logs;
import picocli.CommandLine.Option;

/** How the service logs, on standard error. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class LogOptions {
    @Option(
            names = "--log-format",
            paramLabel = "text|json",
            defaultValue = "text",
            description = "The log's format (default: ${DEFAULT-VALUE}).")
    private Logs.Format format;

    @Option(
            names = "--log-level",
            paramLabel = "info|warn",
            defaultValue = "info",
            description = "With warn, requests are not logged (default: ${DEFAULT-VALUE}).")
    private Logs.Level level;

    void apply() {
        Logs.configure(format, level);
    }
}

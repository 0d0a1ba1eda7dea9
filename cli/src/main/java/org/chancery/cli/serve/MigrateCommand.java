package org.chancery.cli.serve;

import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.service.database.Database;
import org.chancery.service.database.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prepares an external database, so that the service never needs its owner's password. */
@Command(
        name = "migrate",
        description = "Bring an external database's schema up to date, as the owner that CHANCERY_DATABASE_USER names.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class MigrateCommand implements Callable<Integer> {
    @Option(
            names = "--service-role",
            paramLabel = "NAME",
            required = true,
            description = "The existing role that 'serve' will use. It gets what the service needs, and no more.")
    private String serviceRole;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        Database owner = Database.configured(System.getenv())
                .orElseThrow(() -> new IllegalArgumentException(
                        "Set CHANCERY_DATABASE_URL. The embedded database needs no migrating: 'serve' does that."));
        Progress.begin("Migrating");
        Schema.Migrated migrated = Schema.migrate(owner, serviceRole);
        output.result(
                migrated,
                () -> output.line(
                        "The schema %s version %s. The role %s can run the service, and cannot alter audit records."
                                .formatted(
                                        migrated.applied() == 0 ? "was already at" : "is now at",
                                        migrated.version(),
                                        serviceRole)));
        return Exit.GOOD;
    }
}

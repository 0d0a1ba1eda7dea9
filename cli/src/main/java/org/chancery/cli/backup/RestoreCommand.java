package org.chancery.cli.backup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Home;
import org.chancery.cli.terminal.InvalidInput;
import org.chancery.cli.terminal.Output;
import org.chancery.service.backup.Backup;
import org.chancery.service.backup.Manifest;
import org.chancery.service.backup.Restore;
import org.chancery.service.backup.UnusableBackup;
import org.chancery.service.database.Database;
import org.chancery.service.highwater.MarkFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Restores or checks a backup, or says that an external database was restored. */
@Command(name = "restore", description = "Make a new data folder from a backup. Signing then waits for the officers.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class RestoreCommand implements Callable<Integer> {
    private static final String NEXT = "Nothing is signed until the officers have acted: chancery restoration status";

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "As 'chancery backup' wrote it.")
    private @Nullable Path file;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder to make: new or empty (default: CHANCERY_DATA, or chancery-data).")
    private Path data = BackupCommand.defaultData();

    @Option(names = "--check", description = "Only check that the backup is whole, and that this version can read it.")
    private boolean check;

    @Option(names = "--external", description = "Instead, say that the database at CHANCERY_DATABASE_URL was restored.")
    private boolean external;

    @Mixin
    private PassphraseOption passphrase;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        if (external && file == null && !check) {
            declare();
        } else if (file != null && !external) {
            open(file);
        } else {
            throw new IllegalArgumentException("Give either a backup's FILE, or --external alone");
        }
        return Exit.GOOD;
    }

    private void declare() {
        Database database = Database.configured(System.getenv())
                .orElseThrow(
                        () -> new IllegalArgumentException("--external needs CHANCERY_DATABASE_URL, as serve does"));
        Restore.declare(database, Clock.systemUTC());
        output.result(
                Map.of("database", database.toString()),
                () -> output.line("The database at " + database + " is marked as restored.\n" + NEXT));
    }

    private void open(Path backup) throws IOException {
        try {
            if (check) {
                Manifest manifest = Backup.check(
                        backup, passphrase.toOpen(), in -> Progress.reading("Checking the backup", backup, in));
                Described.of(backup, manifest).print(output, backup + " is whole.");
            } else {
                restore(backup);
            }
        } catch (UnusableBackup e) {
            throw new InvalidInput(backup + " cannot be used: " + e.getMessage());
        }
    }

    private static UnaryOperator<InputStream> watcher(Path backup, String doing, String afterwards) {
        return in -> Progress.begin(doing, backup.toFile().length(), Step.BYTES)
                .then(afterwards)
                .counting(in);
    }

    private void restore(Path backup) throws IOException {
        Manifest manifest = Restore.into(
                data,
                backup,
                passphrase.toOpen(),
                Clock.systemUTC(),
                watcher(backup, "Checking the backup", "Making the database"),
                watcher(backup, "Loading the backup", "Finishing the database"));
        Described.of(backup, manifest).print(output, "Restored " + backup + " into " + data + ".");
        MarkFolder mark = PassphraseOption.variable("CHANCERY_HIGH_WATER")
                .map(folder -> new MarkFolder(Path.of(folder)))
                .orElseGet(() -> MarkFolder.beside(data));
        if (!mark.knows(manifest.installation().id())) {
            output.note("The high-water mark is not in " + mark.path()
                    + ". If it has survived, copy it there: it knows what the backup has forgotten.");
        }
        Path vaults = data.resolve(manifest.folders().getFirst().within());
        if (manifest.outside().stream().map(Path::of).anyMatch(Files::notExists)) {
            output.note("Some of what the vaults need is not on this machine. For SoftHSMv2 and Kryoptic, run: "
                    + Home.folder().resolve("hsm-config/provision") + " " + vaults);
        }
        output.note("Start it: "
                + (vaults.equals(data.resolve("vaults"))
                        ? Home.command("serve", "--data", data)
                        : Home.command("serve", "--data", data, "--vaults", vaults)));
        output.note(NEXT);
    }
}

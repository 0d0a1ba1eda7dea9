package org.chancery.cli.backup;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.InvalidInput;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.seal.Passphrase;
import org.chancery.service.backup.Backup;
import org.chancery.service.backup.Manifest;
import org.chancery.service.backup.UnusableBackup;
import org.chancery.service.database.Database;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a backup, and reads it back. */
@Command(name = "backup", description = "Write the embedded database and the vaults into one encrypted file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The backup to write. It must not exist.")
    private Path file;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder (default: CHANCERY_DATA, or chancery-data).")
    private Path data = defaultData();

    @Option(
            names = "--vaults",
            paramLabel = "DIR",
            description = "The folder of NAME.vault files (default: CHANCERY_VAULTS, or vaults in the data folder).")
    private @Nullable Path vaults =
            PassphraseOption.variable("CHANCERY_VAULTS").map(Path::of).orElse(null);

    @Mixin
    private PassphraseOption passphrase;

    @Mixin
    private Output output;

    static Path defaultData() {
        return Path.of(PassphraseOption.variable("CHANCERY_DATA").orElse("chancery-data"));
    }

    @Override
    public Integer call() throws IOException {
        if (Database.configured(System.getenv()).isPresent()) {
            throw new IllegalArgumentException(
                    "CHANCERY_DATABASE_URL is set, and an external database is backed up with its own tools");
        }
        Path folder = vaults == null ? data.resolve("vaults") : vaults;
        if (file.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize())) {
            throw new IllegalArgumentException(file + " lies among the vaults, which it is to hold. Put it elsewhere");
        }
        NewFile.requireFree(file);
        Passphrase key = passphrase.toEncrypt();
        NewFile.write(
                file,
                out -> Backup.write(
                        data,
                        folder,
                        key,
                        Clock.tickMillis(ZoneOffset.UTC),
                        Progress.writing("Writing the backup", out)));
        sync(file);
        sync(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Described.of(file, readBack(key)).print(output, "Wrote " + file + ", and read it back.");
        return Exit.GOOD;
    }

    private Manifest readBack(Passphrase key) throws IOException {
        try {
            return Backup.check(file, key, in -> Progress.reading("Reading it back", file, in));
        } catch (UnusableBackup e) {
            throw new InvalidInput(file + " was written, but cannot be used: " + e.getMessage());
        }
    }

    private static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }
}

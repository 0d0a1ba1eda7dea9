package org.chancery.cli.seal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Secrets;
import org.chancery.seal.SealKey;
import org.chancery.seal.Suite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code seal keygen} command. */
@Command(name = "keygen", description = "Make a sender's key, and print its fingerprint. Needs no service.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class KeygenCommand implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "Whose key it is, such as 'Population register of Utopia'.")
    private String name;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "BASE",
            description = "Writes the secret BASE.key, and the certificate BASE.asc.")
    private String base;

    @Option(
            names = "--suite",
            paramLabel = "post-quantum|classical",
            description = "Default: post-quantum. GnuPG reads only classical.")
    private String suite = Suite.POST_QUANTUM.toString();

    @Option(names = "--valid-days", paramLabel = "N", description = "How long it holds (default: 730).")
    private int validDays = 730;

    @Option(names = "--passphrase-file", paramLabel = "FILE", description = "Holds its passphrase (default: ask).")
    private @Nullable Path passphraseFile;

    @Option(names = "--no-passphrase", description = "Leave the secret key protected only by its file's permissions.")
    private boolean noPassphrase;

    @Mixin
    private Output output;

    record Made(String fingerprint, String key, String certificate) {}

    @Override
    public Integer call() throws IOException {
        Suite chosen = Suite.named(suite);
        Path secret = Path.of(base + ".key");
        Path certificate = Path.of(base + ".asc");
        NewFile.requireFree(secret);
        NewFile.requireFree(certificate);
        Progress.begin("Making the key");
        SealKey.Made key = SealKey.generate(chosen, name, Instant.now(), validDays, passphrase());
        NewFile.write(secret, out -> out.write(key.secretKey().getBytes(StandardCharsets.UTF_8)));
        Files.writeString(certificate, key.certificate().armored(), StandardOpenOption.CREATE_NEW);
        var made = new Made(key.certificate().fingerprint(), secret.toString(), certificate.toString());
        output.result(made, () -> {
            output.note("Keep %s secret. Give %s to the facility, and tell its officers the fingerprint by another way."
                    .formatted(secret, certificate));
            output.line(made.fingerprint());
        });
        return Exit.GOOD;
    }

    private @Nullable String passphrase() {
        if (passphraseFile == null) {
            return noPassphrase
                    ? null
                    : Secrets.askTwice("A passphrase for the key", "--passphrase-file or --no-passphrase");
        }
        if (noPassphrase) {
            throw new IllegalArgumentException("Give only one of --passphrase-file and --no-passphrase");
        }
        return Secrets.read(passphraseFile);
    }
}

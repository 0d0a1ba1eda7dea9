package org.chancery.cli.seal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.SealException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code seal show} command. */
@Command(name = "show", description = "Show a certificate's fingerprint, and whether it can be used. Needs no service.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ShowCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "An OpenPGP public key.")
    private Path file;

    @Mixin
    private Output output;

    record Shown(
            String fingerprint,
            String name,
            String suite,
            @Nullable Instant expiresAt,
            @Nullable String fault) {}

    @Override
    public Integer call() throws IOException {
        SealCertificate key = KeyFiles.certificate(file);
        Instant now = Instant.now();
        Optional<String> fault = fault(key, now);
        Optional<Instant> expiry = fault.isPresent() ? Optional.empty() : key.expiry(now);
        var shown = new Shown(
                key.fingerprint(), key.name(), key.suite().toString(), expiry.orElse(null), fault.orElse(null));
        output.result(shown, () -> {
            output.line(shown.fingerprint());
            output.line("A " + shown.suite() + " key that calls itself '" + shown.name() + "'.");
            output.line(fault.or(() -> expiry.map(end -> "It expires at " + end + "."))
                    .orElse("It never expires."));
        });
        return fault.isEmpty() ? Exit.GOOD : Exit.INVALID;
    }

    private static Optional<String> fault(SealCertificate key, Instant now) {
        try {
            key.requireUsable(now);
            return Optional.empty();
        } catch (SealException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}

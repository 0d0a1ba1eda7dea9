package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Documents;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Signs one document by its hashes. */
@Command(
        name = "sign",
        description = "Hash a document folder's data groups here, have the hashes signed, and add EF.SOD.bin to it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class SignCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "Holds DG1.bin, DG2.bin and any others.")
    private Path folder;

    @Option(names = "--out", paramLabel = "FILE", description = "Write the EF.SOD here instead.")
    private @Nullable Path out;

    @Option(
            names = "--digest",
            paramLabel = "NAME",
            defaultValue = "SHA-256",
            description = "The hash function (default: ${DEFAULT-VALUE}).")
    private String digestName;

    @Option(
            names = "--number",
            paramLabel = "TEXT",
            description = "The document's number, so that it is never issued twice.")
    private @Nullable String number;

    @Option(names = "--code", paramLabel = "CODE", description = "Its MRZ code (default: PP).")
    private @Nullable String code;

    @Option(
            names = "--expiry",
            paramLabel = "YYYY-MM-DD",
            description = "Its date of expiry, to check against the signer's certificate.")
    private @Nullable LocalDate expiry;

    @Option(names = "--line", paramLabel = "LINE", description = "Needed where the facility signs under both lines.")
    private @Nullable String line;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        Path file = Objects.requireNonNullElse(out, folder.resolve(ElementaryFile.SOD.fileName()));
        if (Files.exists(file)) {
            throw new IllegalArgumentException(
                    file + " exists, so nothing was signed. --out FILE writes the EF.SOD elsewhere.");
        }
        Digest digest = Digest.named(digestName)
                .orElseThrow(
                        () -> new IllegalArgumentException("--digest must be SHA-224, SHA-256, SHA-384 or SHA-512"));
        var hashed = new Documents.Hashed(
                number,
                code,
                expiry,
                digest.toString(),
                DocumentFolder.read(folder).hashes(digest));
        Documents.Signed signed = remote.client().documents().sign(hashed, line);
        Files.write(file, signed.sod());
        remote.done(signed, "Wrote " + file + ".");
        return Exit.GOOD;
    }
}

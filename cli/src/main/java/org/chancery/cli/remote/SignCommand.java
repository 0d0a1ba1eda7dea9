package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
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

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the EF.SOD here instead, and any EF.SOD2 to FILE.2.")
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

    @Option(names = "--lds", paramLabel = "VERSION", description = "1.7 or 1.8, as its EF.COM states (default: 1.8).")
    private @Nullable String lds;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        Path file = Objects.requireNonNullElse(out, folder.resolve(ElementaryFile.SOD.fileName()));
        Path second = out == null ? folder.resolve(ElementaryFile.SOD2.fileName()) : Path.of(out + ".2");
        for (Path target : List.of(file, second)) {
            if (Files.exists(target)) {
                throw new IllegalArgumentException(
                        target + " exists, so nothing was signed. --out FILE writes the EF.SOD elsewhere.");
            }
        }
        Digest digest = Digest.named(digestName)
                .orElseThrow(
                        () -> new IllegalArgumentException("--digest must be SHA-224, SHA-256, SHA-384 or SHA-512"));
        var hashed = new Documents.Hashed(
                number,
                code,
                expiry,
                digest.toString(),
                DocumentFolder.read(folder).hashes(digest),
                lds,
                null);
        Documents.Signed signed = remote.client().documents().sign(hashed);
        Files.write(file, signed.sod());
        if (signed.sod2() != null) {
            Files.write(second, signed.sod2());
        }
        remote.done(
                signed,
                "Wrote " + file + (signed.sod2() == null ? "" : " and " + second) + ", in the mode " + signed.mode()
                        + ".");
        return Exit.GOOD;
    }
}

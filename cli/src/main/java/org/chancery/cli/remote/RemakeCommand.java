package org.chancery.cli.remote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.client.Documents;
import org.chancery.client.Remakes;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code chip remake}. */
@Command(name = "remake", description = "Make a document again, under its number or a new one, once no chip holds it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RemakeCommand implements Runnable {
    @Parameters(paramLabel = "DOCUMENT", description = "The spoiled document's number or id.")
    private String document;

    @Option(names = "--code", paramLabel = "CODE", description = "Its code, where several share the number.")
    private @Nullable String code;

    @Option(
            names = "--number",
            paramLabel = "NUMBER",
            description = "The new booklet's number. The old one is then void.")
    private @Nullable String number;

    @Option(names = "--can", paramLabel = "DIGITS", description = "The new booklet's CAN, if it comes with its own.")
    private @Nullable String can;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, with no personal data.")
    private @Nullable String reason;

    @Option(
            names = "--chip-destroyed",
            description = "For a document signed from hashes: your word that no chip holds it.")
    private boolean chipDestroyed;

    @Option(
            names = "--hash",
            paramLabel = "DG=HEX",
            description = "For such a document: a hash that changes, as 1=HEX for DG1.")
    private Map<Integer, String> hashes = new TreeMap<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "For a submitter: save the replacement's EF.SOD in DIR/NUMBER.")
    private @Nullable Path out;

    @Mixin
    private RetryKey retryKey;

    @Mixin
    private Remote remote;

    @Override
    public void run() {
        Optional<DocumentFolders> folders = Optional.ofNullable(out).map(RemakeCommand::folders);
        var request = new Remakes.Request(
                document, code, number, can, hashes.isEmpty() ? null : parsedHashes(), chipDestroyed, reason);
        Remakes.Remake remake = retryKey.client(remote).encoding().remakes().remake(request);
        remote.done(remake, words(remake));
        folders.ifPresent(parent -> save(remake, parent));
    }

    private void save(Remakes.Remake remake, DocumentFolders parent) {
        Documents.Signed signed = remote.client().documents().get(remake.replacement());
        parent.save(
                name(remake.replacementNumber(), remake.replacement()), DocumentFiles.named(signed.securityObjects()));
    }

    private Map<Integer, byte[]> parsedHashes() {
        var parsed = new TreeMap<Integer, byte[]>();
        hashes.forEach((group, hex) -> {
            if (!hex.matches("(\\p{XDigit}{2})+")) {
                throw new IllegalArgumentException("--hash: that of DG" + group + " is not hexadecimal");
            }
            parsed.put(group, HexFormat.of().parseHex(hex));
        });
        return parsed;
    }

    private static String words(Remakes.Remake remake) {
        String old = name(remake.documentNumber(), remake.document());
        String replacement = name(remake.replacementNumber(), remake.replacement());
        if (remake.replacement().equals(remake.document())) {
            return old + " may go on another chip, with the signature that it has.";
        }
        return old.equals(replacement)
                ? old + " is signed again, and its earlier signature is void."
                : old + " is void, and " + replacement + " is signed in its place.";
    }

    private static String name(@Nullable String number, UUID id) {
        return number == null ? id.toString() : number;
    }

    private static DocumentFolders folders(Path parent) {
        try {
            return new DocumentFolders(parent);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package org.chancery.cli.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.seal.KeyFiles;
import org.chancery.cli.seal.OwnKey;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.InvalidInput;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Sealing;
import org.chancery.seal.Seal;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.SealException;
import org.chancery.seal.Unsealer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Check sealed results or a sealed batch, and save the content. Needs no service.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class OpenCommand implements Callable<Integer> {
    private static final String RESULTS = "results";

    @Parameters(paramLabel = "FILE", description = "The sealed file.")
    private Path file;

    @Option(
            names = "--from",
            required = true,
            paramLabel = "FILE",
            description = "The certificate of whoever must have signed it. Repeatable.")
    private List<Path> senderFiles;

    @Option(names = "--batch", paramLabel = "ID", description = "Refuse anything but this batch's results.")
    private @Nullable UUID batch;

    @Option(names = "--out", paramLabel = "DIR", description = "Save each document of the results in a folder here.")
    private @Nullable Path folder;

    @Option(names = "--content", paramLabel = "FILE", description = "Save the content as it is, in this new file.")
    private @Nullable Path contentFile;

    @Mixin
    private OwnKey key;

    @Mixin
    private Output output;

    record Checked(String sender, Instant signedAt, Map<String, String> labels, long bytes, String sha256) {}

    @Override
    public Integer call() throws IOException {
        if (contentFile != null) {
            NewFile.requireFree(contentFile);
        }
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + ": a folder, not a sealed file");
        }
        var senders = new ArrayList<SealCertificate>();
        for (Path sender : senderFiles) {
            senders.add(KeyFiles.certificate(sender));
        }
        var unsealer = new Unsealer(List.of(key.unlock()), senders, Instant.now());
        try (InputStream message = Files.newInputStream(file);
                Unsealer.Opened opened = unsealer.open(Progress.reading("Opening", file, message))) {
            requireWanted(opened.seal());
            save(opened);
            show(opened.seal());
        } catch (SealException e) {
            throw new InvalidInput(file + ": " + e.getMessage());
        }
        return Exit.GOOD;
    }

    private void requireWanted(Seal seal) {
        String of = seal.labels().get(RESULTS);
        if (of == null && (batch != null || folder != null)) {
            throw new InvalidInput(file + ": these are not a batch's results. --content FILE saves it as it is.");
        }
        if (batch != null && !batch.toString().equals(of)) {
            throw new InvalidInput(file + ": these are the results of another batch, " + of + ".");
        }
    }

    private void save(Unsealer.Opened opened) throws IOException {
        if (contentFile != null) {
            NewFile.write(contentFile, out -> opened.content().transferTo(Progress.writing("Saving", out)));
        }
        if (folder != null) {
            var folders = new DocumentFolders(folder);
            Step step = Progress.begin("Saving", Step.UNKNOWN, "documents");
            Sealing.readResults(opened.content(), result -> {
                ResultsCommand.save(result, folders);
                step.advance();
            });
        }
    }

    private void show(Seal seal) {
        var checked =
                new Checked(seal.sender().fingerprint(), seal.signedAt(), seal.labels(), seal.bytes(), seal.sha256());
        output.result(checked, () -> {
            output.line("Signed at %s by '%s', fingerprint %s."
                    .formatted(seal.signedAt(), seal.sender().name(), checked.sender()));
            output.table(seal.labels().entrySet().stream()
                    .map(label -> List.of("  " + label.getKey(), label.getValue()))
                    .toList());
        });
    }
}

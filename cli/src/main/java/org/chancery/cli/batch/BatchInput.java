package org.chancery.cli.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.cli.progress.Step;
import org.chancery.cli.terminal.Output;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchIntake;
import org.chancery.client.BatchOptions;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.intake.BatchFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what kind of batch a path holds, and the way from there to what the service takes. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class BatchInput {

    @Option(names = "--holders", description = "The file is NDJSON, with one holder on each line.")
    private boolean holders;

    @Option(
            names = "--data-groups",
            description = "Ready-made data groups: a folder of document folders, or NDJSON with one on each line.")
    private boolean dataGroups;

    @Option(names = "--hashes", description = "The file is NDJSON, with one document's hashes on each line.")
    private boolean hashes;

    @Mixin
    private BatchFileOptions csv;

    BatchFormat format() {
        if (Stream.of(holders, dataGroups, hashes).filter(given -> given).count() > 1) {
            throw new IllegalArgumentException("Give only one of --holders, --data-groups and --hashes");
        }
        if (dataGroups) {
            return BatchFormat.DATA_GROUPS;
        }
        if (holders) {
            return BatchFormat.HOLDERS;
        }
        return hashes ? BatchFormat.HASHES : BatchFormat.ZIP;
    }

    BatchOptions addedTo(BatchOptions options) {
        return csv.addedTo(options);
    }

    /** Hands the batch to one of the two, as bytes or as rows that are read while they are sent. */
    <T> T send(
            Path path, Errand errand, Output output, Function<InputStream, T> asBytes, Function<Iterator<?>, T> asRows)
            throws IOException {
        BatchFormat format = format();
        if (format == BatchFormat.ZIP) {
            try (BatchFile file = csv.open(path, output);
                    InputStream zip = file.packed()) {
                return asBytes.apply(errand.begin(Step.UNKNOWN, Step.BYTES).counting(zip));
            }
        }
        if (!Files.isDirectory(path)) {
            try (InputStream lines = Files.newInputStream(path)) {
                return asBytes.apply(errand.begin(Files.size(path), Step.BYTES).counting(lines));
            }
        }
        if (format != BatchFormat.DATA_GROUPS) {
            throw new IOException(path + ": a folder, not an NDJSON file");
        }
        output.note("The rows are the folders in " + path + ", in the order of their names.");
        List<Path> folders = folders(path);
        Step step = errand.begin(folders.size(), "documents");
        return asRows.apply(folders.stream()
                .map(BatchInput::readyMade)
                .peek(_ -> step.advance())
                .iterator());
    }

    private static List<Path> folders(Path parent) throws IOException {
        try (Stream<Path> entries = Files.list(parent)) {
            List<Path> folders = entries.filter(Files::isDirectory).sorted().toList();
            if (folders.isEmpty()) {
                throw new IOException(
                        parent + ": has no folders; put each document's DG1.bin, DG2.bin and so on in one");
            }
            return folders;
        }
    }

    private static BatchIntake.ReadyMade readyMade(Path folder) {
        try {
            return new BatchIntake.ReadyMade(DocumentFolder.read(folder).byName(), can(folder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable String can(Path folder) throws IOException {
        Path file = folder.resolve("CAN.txt");
        return Files.isRegularFile(file) ? Files.readString(file).strip() : null;
    }
}

package org.chancery.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.client.BatchIntake;
import org.chancery.client.ProblemException;
import org.chancery.intake.internal.ErrorSheet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that saves a batch's errors as CSV. */
final class ErrorFile {
    @Option(names = "--errors", paramLabel = "FILE", description = "Save every error as CSV, to send back.")
    private @Nullable Path file;

    /** Before any work is done. Only an earlier list of errors is overwritten, and so never the batch itself. */
    void requireWritable() throws IOException {
        if (file == null) {
            return;
        }
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling(""))) {
            throw new IOException(file + ": its folder does not exist");
        }
        if (Files.isDirectory(file) || (Files.isRegularFile(file) && Files.size(file) > 0 && !listsErrors(file))) {
            throw new IOException(file + ": already exists, and is not a list of errors");
        }
    }

    private static boolean listsErrors(Path file) throws IOException {
        byte[] header = ErrorSheet.HEADER.getBytes(UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(header.length), header);
        }
    }

    /** Says where the errors are if a batch was refused for its rows, and saves them if that was asked for. */
    void explain(ProblemException refusal, BatchIntake intake, Output output) throws IOException {
        Optional<UUID> report = BatchIntake.reportOf(refusal);
        if (report.isPresent()) {
            output.note("For the errors as CSV: chancery batch errors " + report.get());
            write(csv -> intake.errors(report.get(), csv));
        }
    }

    /** Does nothing unless the option was given. */
    void write(NewFile.Content content) throws IOException {
        if (file != null) {
            try (var csv = new BufferedOutputStream(Files.newOutputStream(file))) {
                content.writeTo(csv);
            }
        }
    }
}

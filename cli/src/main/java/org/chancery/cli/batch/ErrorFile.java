package org.chancery.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.chancery.intake.internal.ErrorSheet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that saves a batch's errors as CSV. */
final class ErrorFile {
    @Option(names = "--errors", paramLabel = "FILE", description = "Save every error as CSV, to send back.")
    private @Nullable Path file;

    interface Writing {
        void to(OutputStream csv) throws IOException;
    }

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

    /** Does nothing unless the option was given. */
    void write(Writing writing) throws IOException {
        if (file != null) {
            try (var csv = new BufferedOutputStream(Files.newOutputStream(file))) {
                writing.to(csv);
            }
        }
    }
}

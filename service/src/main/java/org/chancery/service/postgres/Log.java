package org.chancery.service.postgres;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file to which PostgreSQL's programs write. */
final class Log {
    private static final long LARGEST = 8 << 20;
    private static final int LINES_QUOTED = 5;

    private final Path file;
    private long startOfLatest;

    Log(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file) && Files.size(file) > LARGEST) {
            Files.move(file, file.resolveSibling(file.getFileName() + ".old"), REPLACE_EXISTING);
        }
        if (!Files.exists(file)) {
            Disk.writePrivately(file, "");
        }
    }

    ProcessBuilder record(ProcessBuilder program) throws IOException {
        startOfLatest = Files.size(file);
        return program.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.appendTo(file.toFile()));
    }

    /** What the program that was started last has written. */
    String latest() {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(startOfLatest);
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    IllegalStateException failure(String what) {
        List<String> lines = latest().lines().filter(line -> !line.isBlank()).toList();
        List<String> last = lines.subList(Math.max(0, lines.size() - LINES_QUOTED), lines.size());
        return new IllegalStateException(what + ". From " + file + ":\n" + String.join("\n", last));
    }
}

package org.chancery.service.batch.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.chancery.intake.Limits;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;

/** The lines of an NDJSON body, one in memory at a time. */
final class Lines {
    private final InputStream input;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private int number;

    Lines(InputStream input) {
        this.input = input;
    }

    record Numbered(int number, byte[] json) {}

    /** The next line that is not blank. */
    Optional<Numbered> next() {
        while (start < end || fill()) {
            if (++number > Limits.ROWS) {
                throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "A batch has at most 2,000,000 rows. Split it.");
            }
            byte[] line = readLine();
            if (!isBlank(line)) {
                return Optional.of(new Numbered(number, line));
            }
        }
        return Optional.empty();
    }

    private byte[] readLine() {
        var line = new ByteArrayOutputStream();
        while (start < end || fill()) {
            int stop = start;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            line.write(buffer, start, stop - start);
            if (line.size() > Json.MAX_BYTES) {
                throw new Problem(
                        HttpStatus.CONTENT_TOO_LARGE,
                        "Row %d is larger than %d MB. Each document is one line."
                                .formatted(number, Json.MAX_BYTES >> 20));
            }
            start = Math.min(stop + 1, end);
            if (stop < end) {
                break;
            }
        }
        return line.toByteArray();
    }

    private boolean fill() {
        try {
            start = 0;
            end = Math.max(0, input.read(buffer));
            return end > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isBlank(byte[] line) {
        for (byte character : line) {
            if (!Character.isWhitespace(character)) {
                return false;
            }
        }
        return true;
    }
}

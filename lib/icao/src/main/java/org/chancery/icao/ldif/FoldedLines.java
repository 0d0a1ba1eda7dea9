package org.chancery.icao.ldif;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.chancery.icao.asn1.MalformedException;

/** Joins the lines that LDIF folds. It works on bytes, since a fold may fall inside a UTF-8 character. */
final class FoldedLines {
    private final InputStream in;
    private final int longest;
    private final byte[] buffer = new byte[64 * 1024];
    private int position;
    private int filled;
    private int nextNumber = 1;
    private int number;
    private boolean endedInMidLine;

    FoldedLines(InputStream in, int longest) {
        this.in = in;
        this.longest = longest;
    }

    /** Where the last line began. */
    int number() {
        return number;
    }

    /** Whether the file's last line, once it is read, had no line end. */
    boolean endedInMidLine() {
        return endedInMidLine;
    }

    MalformedException fault(String problem) {
        return new MalformedException("line " + number + " " + problem
                + (endedInMidLine ? "; the file ends there, so it may be cut short" : ""));
    }

    Optional<String> next() throws IOException {
        if (!fill()) {
            return Optional.empty();
        }
        number = nextNumber;
        var line = new ByteArrayOutputStream();
        append(line);
        while (line.size() > 0 && fill() && buffer[position] == ' ') {
            position++;
            append(line);
        }
        String text = line.toString(StandardCharsets.UTF_8);
        return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    /** Takes the rest of one physical line. LDIF allows a carriage return only at its end. */
    private void append(ByteArrayOutputStream line) throws IOException {
        nextNumber++;
        while (fill()) {
            int start = position;
            while (position < filled && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            line.write(buffer, start, position - start);
            if (line.size() > longest) {
                throw fault("is longer than any value of the PKD");
            }
            if (position < filled && buffer[position++] == '\n') {
                return;
            }
        }
        endedInMidLine = true;
    }

    private boolean fill() throws IOException {
        if (position == filled) {
            position = 0;
            filled = Math.max(0, in.read(buffer));
        }
        return position < filled;
    }
}

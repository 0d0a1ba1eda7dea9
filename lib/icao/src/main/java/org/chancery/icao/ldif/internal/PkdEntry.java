package org.chancery.icao.ldif.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One entry to be written.
 *
 * @param container whether it only holds other entries
 */
public record PkdEntry(String dn, boolean container, List<Value> values) {
    private static final int LINE_LENGTH = 76;
    /** RFC 2849's SAFE-STRING, less control characters and a space at the end. */
    private static final Pattern SAFE = Pattern.compile("(?![ :<])[ -~]*+(?<! )");

    public record Value(String attribute, byte[] bytes) {
        static Value text(String attribute, String text) {
            return new Value(attribute, text.getBytes(UTF_8));
        }
    }

    public PkdEntry {
        values = List.copyOf(values);
    }

    /** As a record of RFC 2849, in ASCII, with the empty line that ends it. */
    public String ldif() {
        var text = new StringBuilder();
        append(text, Value.text("dn", dn));
        values.forEach(value -> append(text, value));
        return text.append('\n').toString();
    }

    private static void append(StringBuilder text, Value value) {
        String plain = new String(value.bytes(), StandardCharsets.ISO_8859_1);
        String line = value.attribute()
                + (SAFE.matcher(plain).matches()
                        ? ": " + plain
                        : ":: " + Base64.getEncoder().encodeToString(value.bytes()));
        text.append(line, 0, Math.min(line.length(), LINE_LENGTH)).append('\n');
        for (int start = LINE_LENGTH; start < line.length(); start += LINE_LENGTH - 1) {
            text.append(' ')
                    .append(line, start, Math.min(line.length(), start + LINE_LENGTH - 1))
                    .append('\n');
        }
    }
}

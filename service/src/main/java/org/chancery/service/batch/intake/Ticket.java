package org.chancery.service.batch.intake;

import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds and opens what {@link Uploads} keeps. It travels in its owner's form, and is stored nowhere.
 *
 * @param label what its owner knows it by
 */
public record Ticket(UUID id, long length, byte[] key, String label) {
    private static final Pattern FORM = Pattern.compile(
            "(?s)(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}):(\\d{1,12}):(\\p{XDigit}{64}):(.*)");

    /** Empty for any text that {@link #text} did not write. */
    public static Optional<Ticket> parse(String text) {
        return Optional.of(FORM.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> new Ticket(
                        UUID.fromString(parts.group(1)),
                        Long.parseLong(parts.group(2)),
                        HexFormat.of().parseHex(parts.group(3)),
                        parts.group(4)));
    }

    public String text() {
        return id + ":" + length + ":" + HexFormat.of().formatHex(key) + ":" + label;
    }

    @Override
    public String toString() {
        return "Ticket[" + id + "]";
    }
}

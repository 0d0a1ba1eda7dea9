package org.chancery.service.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** Foreign values as the store's columns. They may be of any length and hold any character. */
final class Columns {
    private static final int HINT_LENGTH = 20;
    private static final int LONGEST_TEXT = 1000;
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}");

    private Columns() {}

    /** A hint only narrows a search. What it finds is compared in full, or put to a signature. */
    static String hint(Name name) {
        return hint(name.canonical());
    }

    static String hint(KeyIdentifier identifier) {
        return hint(identifier.hex());
    }

    static String hint(Optional<KeyIdentifier> identifier) {
        return identifier.map(Columns::hint).orElse("");
    }

    private static String hint(String text) {
        return Fingerprints.of(text.getBytes(UTF_8)).substring(0, HINT_LENGTH);
    }

    static String serial(BigInteger serial) {
        return serial.toString(16);
    }

    static String text(Object foreign) {
        String text = CONTROLS.matcher(foreign.toString()).replaceAll("\uFFFD");
        return text.codePointCount(0, text.length()) <= LONGEST_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "…";
    }

    static List<String> rules(List<Finding> findings) {
        return findings.stream().map(Finding::rule).distinct().toList();
    }

    static Set<AnchorId> signedBy(Row row) {
        return row.texts("signed_by").stream().map(AnchorId::parse).collect(Collectors.toUnmodifiableSet());
    }

    static @Nullable Line own(Row row) {
        return row.orNull("own_line", column -> row.word(column, Line.class));
    }
}

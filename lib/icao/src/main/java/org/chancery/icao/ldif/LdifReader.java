package org.chancery.icao.ldif;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.ldif.LdifEntry.Attribute;

/**
 * Reads LDIF (RFC 2849) one entry at a time, in bounded memory. The files come from abroad, so unlike a general LDAP
 * library it never fetches a value that is given as a URL.
 */
public final class LdifReader {
    private static final int LARGEST_ENTRY = 32 << 20;
    /** Counted for each attribute, so that millions of empty ones reach the limit too. */
    private static final int ATTRIBUTE_OVERHEAD = 64;

    private static final Pattern NAME = Pattern.compile("([A-Za-z0-9][\\w.-]*+)(?:;[\\w;=.-]*+)?:([:<]?) *+");
    private static final Pattern FIRST_LINE = Pattern.compile("(?i)version: *1\\s*|dn:.*");
    /** The lines that frame a change, and are no values of the entry. */
    private static final Set<String> FRAME = Set.of("changetype", "control", "add", "replace", "delete");

    private final FoldedLines lines;
    private boolean deletion;

    /** The caller closes the stream. */
    public LdifReader(InputStream in) {
        lines = new FoldedLines(in, LARGEST_ENTRY);
    }

    /** Whether a file that starts with these bytes is LDIF. */
    public static boolean recognizes(byte[] start) {
        return new String(start, StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith(" "))
                .findFirst()
                .filter(FIRST_LINE.asMatchPredicate())
                .isPresent();
    }

    /**
     * Empty at the end of the file.
     *
     * @throws MalformedException naming the line that is not LDIF
     */
    public Optional<LdifEntry> next() throws IOException {
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            if (line.get().isBlank() || line.get().startsWith("#")) {
                continue;
            }
            Attribute first = attribute(line.get());
            if (first.name().equals("dn")) {
                return Optional.of(
                        new LdifEntry(lines.number(), new String(first.value(), StandardCharsets.UTF_8), attributes()));
            }
            // Files that were joined end to end have this line more than once.
            if (!first.name().equals("version")) {
                throw lines.fault("starts an entry, but not with dn:");
            }
        }
        return Optional.empty();
    }

    /** Whether the last entry was a change record that deletes it, as in a delta file. */
    public boolean wasDeletion() {
        return deletion;
    }

    /** After the last entry: whether the file lacked its last line end, as a broken download does. */
    public boolean endedInMidLine() {
        return lines.endedInMidLine();
    }

    private List<Attribute> attributes() throws IOException {
        deletion = false;
        var attributes = new ArrayList<Attribute>();
        long size = 0;
        boolean deleting = false;
        for (String line = lines.next().orElse("");
                !line.isBlank();
                line = lines.next().orElse("")) {
            size += line.length() + ATTRIBUTE_OVERHEAD;
            if (size > LARGEST_ENTRY) {
                throw lines.fault("makes its entry larger than any of the PKD");
            }
            if (line.startsWith("#") || line.stripTrailing().equals("-")) {
                continue;
            }
            Attribute attribute = attribute(line);
            if (attribute.name().equals("dn")) {
                throw lines.fault("starts an entry, but no empty line comes before it");
            } else if (FRAME.contains(attribute.name())) {
                deleting = attribute.name().equals("delete");
                deletion |= attribute.name().equals("changetype")
                        && new String(attribute.value(), StandardCharsets.UTF_8)
                                .strip()
                                .equalsIgnoreCase("delete");
            } else if (!deleting) {
                attributes.add(attribute);
            }
        }
        return attributes;
    }

    private Attribute attribute(String line) {
        Matcher head = NAME.matcher(line);
        if (!head.lookingAt()) {
            throw lines.fault("is not of the form name: value");
        }
        String value = line.substring(head.end());
        byte[] bytes = switch (head.group(2)) {
            case ":" -> base64(value);
            case "<" -> throw lines.fault("gives its value as a URL, which is never followed");
            default -> value.getBytes(StandardCharsets.UTF_8);
        };
        return new Attribute(head.group(1).toLowerCase(Locale.ROOT), bytes);
    }

    private byte[] base64(String value) {
        try {
            return Base64.getDecoder().decode(value.replace(" ", ""));
        } catch (IllegalArgumentException e) {
            throw lines.fault("has a value that is cut short or is not base64");
        }
    }
}

package org.chancery.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a file's encoding from its bytes, and a text file from what is often sent in its place. */
final class Encodings {
    static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private static final int SAMPLE_BYTES = 4096;
    private static final Pattern BINARY = Pattern.compile("[\\x01-\\x08\\x0E-\\x19]");

    private Encodings() {}

    /** The encoding. If it is Windows-1252 and was not stated, {@link WesternNames} has yet to confirm it. */
    static Charset of(Source file, @Nullable Charset stated) throws IOException {
        String start = start(file);
        refuseOtherFormats(file.name(), start);
        // A byte order mark outweighs an option, which a script may give for all its files.
        Charset known = byMark(start).orElse(stated != null ? stated : byZeros(start));
        if (known != null) {
            if (!decodes(file, known)) {
                throw new BatchFileException(
                        file.name(),
                        "not valid " + known + " text; save it as CSV UTF-8, or give the right --encoding");
            }
            return known;
        }
        // A NUL alone, as fixed-width exports leave it, is an error of its cell.
        if (start.indexOf(0) >= 0
                && (BINARY.matcher(start).find() || start.chars().allMatch(c -> c == 0))) {
            throw new BatchFileException(file.name(), "not a text file, since it has NUL bytes; a batch file is CSV");
        }
        if (decodes(file, UTF_8)) {
            return UTF_8;
        }
        if (decodes(file, WINDOWS_1252)) {
            return WINDOWS_1252;
        }
        throw undecidable(file, "it is not Windows-1252 either");
    }

    static BatchFileException undecidable(Source file, String why) {
        return new BatchFileException(
                file.name(),
                "the encoding is not UTF-8, and " + why + "; save it as CSV UTF-8, or name the encoding, such as"
                        + " --encoding windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic)"
                        + " or MacRoman");
    }

    private static String start(Source file) throws IOException {
        try (InputStream in = file.open()) {
            return new String(in.readNBytes(SAMPLE_BYTES), ISO_8859_1);
        }
    }

    private static void refuseOtherFormats(String name, String start) throws BatchFileException {
        if (start.isEmpty()) {
            throw new BatchFileException(name, "the file is empty");
        }
        boolean zip = start.startsWith("PK\3\4");
        if (isOldWorkbook(start)
                || (zip && start.matches("(?s).*(xl/|Content_Types|_rels/|docProps/|opendocument|\\.iwa).*"))) {
            throw workbook(name);
        }
        if (zip || start.startsWith("\u001F\u008B")) {
            throw new BatchFileException(name, "the CSV file is itself a ZIP or gzip archive; unpack it");
        }
    }

    /** Excel's binary and XML formats, from before workbooks were ZIPs. */
    static boolean isOldWorkbook(String start) {
        return start.startsWith("\u00D0\u00CF\u0011\u00E0") || start.contains("urn:schemas-microsoft-com:office:");
    }

    static BatchFileException workbook(String name) {
        return new BatchFileException(
                name,
                "this is a workbook (xlsx, xls or ods), not CSV; in Excel use File > Save As > CSV UTF-8,"
                        + " in LibreOffice File > Save As > Text CSV");
    }

    private static Optional<Charset> byMark(String start) {
        return switch (start) {
            case String s when s.startsWith("\u00EF\u00BB\u00BF") -> Optional.of(UTF_8);
            case String s when s.startsWith("\u00FF\u00FE\0\0") -> Optional.of(UTF_32LE);
            case String s when s.startsWith("\0\0\u00FE\u00FF") -> Optional.of(UTF_32BE);
            case String s when s.startsWith("\u00FF\u00FE") -> Optional.of(UTF_16LE);
            case String s when s.startsWith("\u00FE\u00FF") -> Optional.of(UTF_16BE);
            default -> Optional.empty();
        };
    }

    /** UTF-16 without a mark: most of a batch is ASCII, so every other byte is zero. */
    private static @Nullable Charset byZeros(String start) {
        long even = zeros(start, 0);
        long odd = zeros(start, 1);
        if (Math.abs(even - odd) <= start.length() / 4) {
            return null;
        }
        return even > odd ? UTF_16BE : UTF_16LE;
    }

    private static long zeros(String start, int parity) {
        return IntStream.range(0, start.length())
                .filter(i -> i % 2 == parity && start.charAt(i) == 0)
                .count();
    }

    private static boolean decodes(Source file, Charset encoding) throws IOException {
        try (Reader reader = file.text(encoding)) {
            reader.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}

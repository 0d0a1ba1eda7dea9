package org.chancery.agent.chip;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The secret, agreed with the chip's maker, without which a stolen blank cannot be written. */
public final class TransportKey {
    private static final String VARIABLE = "CHANCERY_TRANSPORT_KEY";
    private static final Pattern SEPARATORS = Pattern.compile("[\\s:\\uFEFF]");
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}{32}(\\p{XDigit}{16}){0,2}");
    private static final int LONGEST_FILE = 1024;

    private final byte[] bytes;

    private TransportKey(byte[] bytes) {
        this.bytes = bytes;
    }

    /** From the file, or else from {@code CHANCERY_TRANSPORT_KEY}. Never from a command line, which others can see. */
    public static Optional<TransportKey> from(@Nullable Path file) throws IOException {
        if (file == null) {
            return Optional.ofNullable(System.getenv(VARIABLE))
                    .filter(text -> !text.isBlank())
                    .map(text -> parse(text, VARIABLE + ": "));
        }
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(parse(new String(in.readNBytes(LONGEST_FILE), StandardCharsets.UTF_8), file + ": "));
        }
    }

    /** In hexadecimal, with any spaces or colons. */
    public static TransportKey parse(String hex) {
        return parse(hex, "");
    }

    private static TransportKey parse(String text, String place) {
        String digits = SEPARATORS.matcher(text).replaceAll("");
        if (!HEX.matcher(digits).matches()) {
            throw new IllegalArgumentException(place + "a transport key is 32, 48 or 64 hexadecimal digits");
        }
        return new TransportKey(HexFormat.of().parseHex(digits));
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public String toString() {
        return "TransportKey[withheld]";
    }
}

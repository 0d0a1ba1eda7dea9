package org.chancery.service.store;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** SHA-256 in lower-case hex, by which everything in the store goes. */
public final class Fingerprints {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s:]");
    private static final Pattern WHOLE = Pattern.compile("[0-9a-f]{64}");

    private Fingerprints() {}

    public static String of(byte[] encoded) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(encoded));
    }

    /** As people copy it from a letter or from OpenSSL: in either case, with colons or spaces. Never a part of it. */
    public static String typed(String field, @Nullable String text) {
        String plain = SEPARATORS
                .matcher(Objects.requireNonNullElse(text, ""))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        if (!WHOLE.matcher(plain).matches()) {
            throw Problem.invalid(field, "must be a whole SHA-256 fingerprint, of 64 hex digits");
        }
        return plain;
    }
}

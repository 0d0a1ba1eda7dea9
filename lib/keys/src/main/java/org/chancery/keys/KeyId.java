package org.chancery.keys;

import java.security.SecureRandom;
import java.util.HexFormat;

/** A key's reference in its vault ({@code CKA_ID} on a token), as lower-case hex. It is chosen before the key is made. */
public record KeyId(String hex) {
    /** In bytes. */
    public static final int LONGEST = 128;

    private static final SecureRandom RANDOM = new SecureRandom();

    public KeyId {
        if (!hex.matches("([0-9a-f]{2}){1," + LONGEST + "}")) {
            throw new IllegalArgumentException("A key id is 1 to " + LONGEST + " bytes in lower-case hex");
        }
    }

    public static KeyId random() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return new KeyId(HexFormat.of().formatHex(bytes));
    }

    public byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    @Override
    public String toString() {
        return hex;
    }
}

package org.chancery.keys.internal;

import java.security.SecureRandom;
import java.util.Arrays;
import org.chancery.keys.VaultException;
import org.jspecify.annotations.Nullable;

/** What a sealing key returns, in every vault: a version byte, the nonce, and AES-256-GCM's output with its tag. */
public record Sealed(byte[] nonce, byte[] ciphertext) {
    public static final int KEY_LENGTH = 32;
    public static final int NONCE_LENGTH = 12;
    public static final int TAG_LENGTH = 16;

    private static final byte[] VERSION = {1};
    private static final SecureRandom RANDOM = new SecureRandom();

    public static byte[] random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    public static Sealed parse(byte[] encoded) {
        int start = VERSION.length + NONCE_LENGTH;
        if (encoded.length < start + TAG_LENGTH || encoded[0] != VERSION[0]) {
            throw doesNotOpen(null);
        }
        return new Sealed(
                Arrays.copyOfRange(encoded, VERSION.length, start), Arrays.copyOfRange(encoded, start, encoded.length));
    }

    public static VaultException doesNotOpen(@Nullable Throwable cause) {
        return new VaultException("The sealed secret was altered, or sealed under another key or context", cause);
    }

    public byte[] encoded() {
        return org.bouncycastle.util.Arrays.concatenate(VERSION, nonce, ciphertext);
    }
}

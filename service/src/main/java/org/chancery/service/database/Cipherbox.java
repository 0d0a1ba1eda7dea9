package org.chancery.service.database;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-256-GCM for what is stored encrypted: the format's number, a random nonce, then the ciphertext with its tag. */
public final class Cipherbox {
    public static final int KEY_BYTES = 32;

    private static final byte FORMAT = 1;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final SecretKey key;

    public Cipherbox(byte[] key) {
        this.key = new SecretKeySpec(key, "AES");
    }

    public static byte[] random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    /** The result is bound to its owner, so it cannot be moved to another row. */
    public byte[] encrypt(UUID owner, byte[] plain) {
        byte[] nonce = random(NONCE_BYTES);
        byte[] encrypted = apply(Cipher.ENCRYPT_MODE, nonce, owner, plain);
        return ByteBuffer.allocate(1 + nonce.length + encrypted.length)
                .put(FORMAT)
                .put(nonce)
                .put(encrypted)
                .array();
    }

    public byte[] decrypt(UUID owner, byte[] stored) {
        if (stored[0] != FORMAT) {
            throw new IllegalStateException("The encrypted data of " + owner + " has the unknown format " + stored[0]);
        }
        byte[] nonce = Arrays.copyOfRange(stored, 1, 1 + NONCE_BYTES);
        return apply(Cipher.DECRYPT_MODE, nonce, owner, Arrays.copyOfRange(stored, 1 + NONCE_BYTES, stored.length));
    }

    private byte[] apply(int mode, byte[] nonce, UUID owner, byte[] input) {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce));
            cipher.updateAAD(owner.toString().getBytes(StandardCharsets.US_ASCII));
            return cipher.doFinal(input);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("The encrypted data of " + owner + " is damaged", e);
        }
    }
}

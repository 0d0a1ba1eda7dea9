package org.chancery.keys.internal.software;

import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.chancery.keys.SealingKey;
import org.chancery.keys.internal.Sealed;

/** A sealing key in this process's memory. */
final class AesGcm implements SealingKey {
    private final SecretKeySpec key;

    AesGcm(byte[] key) {
        this.key = new SecretKeySpec(key, "AES");
    }

    @Override
    public byte[] seal(byte[] secret, byte[] context) {
        byte[] nonce = Sealed.random(Sealed.NONCE_LENGTH);
        try {
            return new Sealed(nonce, cipher(Cipher.ENCRYPT_MODE, nonce, context).doFinal(secret)).encoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has AES-GCM", e);
        }
    }

    @Override
    public byte[] open(byte[] sealed, byte[] context) {
        Sealed parts = Sealed.parse(sealed);
        try {
            return cipher(Cipher.DECRYPT_MODE, parts.nonce(), context).doFinal(parts.ciphertext());
        } catch (GeneralSecurityException e) {
            throw Sealed.doesNotOpen(e);
        }
    }

    private Cipher cipher(int mode, byte[] nonce, byte[] context) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(Sealed.TAG_LENGTH * Byte.SIZE, nonce));
        cipher.updateAAD(context);
        return cipher;
    }
}

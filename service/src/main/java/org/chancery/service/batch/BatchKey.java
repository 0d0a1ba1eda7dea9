package org.chancery.service.batch;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.keys.SealingKey;

/**
 * One batch's own AES-256-GCM key. It is stored only sealed by the vault. Each record is bound to its document, so none
 * can be moved to another.
 */
final class BatchKey {
    private static final byte FORMAT = 1;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final UUID batch;
    private final SecretKey key;
    private final byte[] sealed;

    private BatchKey(UUID batch, byte[] secret, byte[] sealed) {
        this.batch = batch;
        this.key = new SecretKeySpec(secret, "AES");
        this.sealed = sealed;
    }

    static BatchKey generate(UUID batch, SealingKey vault) {
        byte[] secret = random(32);
        return new BatchKey(batch, secret, vault.seal(secret, context(batch)));
    }

    static BatchKey open(UUID batch, byte[] sealed, SealingKey vault) {
        return new BatchKey(batch, vault.open(sealed, context(batch)), sealed);
    }

    UUID batch() {
        return batch;
    }

    byte[] sealed() {
        return sealed;
    }

    /** The format's number, the nonce, then the encrypted files. */
    byte[] encrypt(UUID document, DocumentFiles files) {
        byte[] nonce = random(NONCE_BYTES);
        byte[] encrypted = apply(Cipher.ENCRYPT_MODE, nonce, document, pack(files));
        return ByteBuffer.allocate(1 + nonce.length + encrypted.length)
                .put(FORMAT)
                .put(nonce)
                .put(encrypted)
                .array();
    }

    DocumentFiles decrypt(UUID document, byte[] record) {
        if (record[0] != FORMAT) {
            throw new IllegalStateException(
                    "The personal data of " + document + " has the unknown format " + record[0]);
        }
        byte[] nonce = Arrays.copyOfRange(record, 1, 1 + NONCE_BYTES);
        byte[] encrypted = Arrays.copyOfRange(record, 1 + NONCE_BYTES, record.length);
        return unpack(apply(Cipher.DECRYPT_MODE, nonce, document, encrypted));
    }

    private byte[] apply(int mode, byte[] nonce, UUID document, byte[] input) {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce));
            cipher.updateAAD(context(document));
            return cipher.doFinal(input);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("The personal data of " + document + " is damaged", e);
        }
    }

    /** For each file its name and its length, then its bytes. */
    private static byte[] pack(DocumentFiles files) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.byName().entrySet()) {
                out.writeUTF(file.getKey());
                out.writeInt(file.getValue().length);
                out.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static DocumentFiles unpack(byte[] packed) {
        var files = new HashMap<String, byte[]>();
        try (var in = new DataInputStream(new ByteArrayInputStream(packed))) {
            while (in.available() > 0) {
                files.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return DocumentFiles.named(files);
    }

    private static byte[] context(UUID id) {
        return id.toString().getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}

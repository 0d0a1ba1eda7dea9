package org.chancery.seal;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a message between its two passes, in a temporary file that has no name on Unix. It is encrypted once more, under
 * a key in memory, since what is sent by mistake may be a batch in the clear.
 */
final class Spool implements Closeable {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final FileChannel file;
    private final SecretKey key;
    private @Nullable IOException failure;

    Spool() throws IOException {
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        key = new SecretKeySpec(secret, "AES");
        try {
            file = FileChannel.open(
                    Files.createTempFile("chancery-seal", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new SpoolException(e);
        }
    }

    /** The source, with all that is read from it kept. */
    InputStream recording(InputStream source) {
        Cipher cipher = cipher(Cipher.ENCRYPT_MODE);
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                try {
                    int count = source.read(buffer, offset, length);
                    if (count > 0) {
                        keep(cipher.update(buffer, offset, count));
                    }
                    return count;
                } catch (IOException e) {
                    failure = e;
                    throw e;
                }
            }
        };
    }

    InputStream replay() throws IOException {
        var stored = new BufferedInputStream(Channels.newInputStream(file.position(0)), Pgp.BUFFER_BYTES);
        return new CipherInputStream(stored, cipher(Cipher.DECRYPT_MODE));
    }

    /** If the source or the file has failed. */
    void throwOwnFailure() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void keep(byte[] bytes) throws SpoolException {
        try {
            Channels.newOutputStream(file).write(bytes);
        } catch (IOException e) {
            throw new SpoolException(e);
        }
    }

    /** The key serves one stream, so the counter may start at zero. */
    private Cipher cipher(int mode) {
        try {
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(mode, key, new IvParameterSpec(new byte[16]));
            return cipher;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}

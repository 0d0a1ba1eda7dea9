package org.chancery.service.batch.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import org.chancery.intake.Limits;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** The bytes that a sender sends, bounded, and their digest, which tells a repeat from another batch. */
final class Body extends InputStream {
    private final InputStream bytes;
    private final MessageDigest running = Digest.SHA_256.start();
    private long count;
    private byte @Nullable [] digest;

    Body(InputStream bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = bytes.read(into, offset, length);
        if (read > 0) {
            running.update(into, offset, read);
            count += read;
        }
        if (count > Limits.BATCH_BYTES) {
            throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "A batch has at most 256 GB. Split it.");
        }
        return read;
    }

    long count() {
        return count;
    }

    /** Reads whatever is left. */
    byte[] digest() {
        if (digest == null) {
            try {
                transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            digest = running.digest();
        }
        return digest.clone();
    }
}

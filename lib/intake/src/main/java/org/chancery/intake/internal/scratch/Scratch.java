package org.chancery.intake.internal.scratch;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * A temporary file that is appended to, and read at any place. It is encrypted with AES-256 in counter mode, under a key
 * of its own that exists only in memory; no place is ever written twice. For one thread at a time.
 */
public final class Scratch implements AutoCloseable {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int BLOCK = 16;
    private static final int PIECE = 1 << 16;

    private final NamelessFile file = new NamelessFile();
    private final SecretKey key = newKey();
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private long written;

    private Scratch() {}

    public static Scratch create() {
        return new Scratch();
    }

    private static SecretKey newKey() {
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        return new SecretKeySpec(secret, "AES");
    }

    public long size() {
        return written + pending.size();
    }

    void append(byte[] bytes, int offset, int length) {
        pending.write(bytes, offset, length);
        if (pending.size() >= PIECE) {
            flush();
        }
    }

    public void append(byte[] bytes) {
        append(bytes, 0, bytes.length);
    }

    /** Appends. Closing it does nothing. */
    public OutputStream output() {
        return new OutputStream() {
            @Override
            public void write(int one) {
                append(new byte[] {(byte) one});
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                append(bytes, offset, length);
            }
        };
    }

    public byte[] bytes(long offset, int length) {
        if (offset < 0 || length < 0 || offset + length > size()) {
            throw new IndexOutOfBoundsException("beyond the scratch file's end");
        }
        flush();
        return crypt(offset, file.read(offset, length));
    }

    public InputStream read(long offset, long length) {
        return new Pieces() {
            private long done;

            @Override
            protected byte[] nextPiece() {
                byte[] piece = bytes(offset + done, (int) Math.min(PIECE, length - done));
                done += piece.length;
                return piece;
            }
        };
    }

    public InputStream read() {
        return read(0, size());
    }

    private void flush() {
        if (pending.size() > 0) {
            file.write(written, crypt(written, pending.toByteArray()));
            written += pending.size();
            pending.reset();
        }
    }

    /** The counter is the block's number in the file, and both directions are the same operation. */
    private byte[] crypt(long position, byte[] bytes) {
        byte[] counter =
                ByteBuffer.allocate(BLOCK).putLong(Long.BYTES, position / BLOCK).array();
        try {
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(counter));
            int before = (int) (position % BLOCK);
            byte[] aligned = new byte[before + bytes.length];
            System.arraycopy(bytes, 0, aligned, before, bytes.length);
            System.arraycopy(cipher.doFinal(aligned), before, bytes, 0, bytes.length);
            return bytes;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has AES in counter mode", e);
        }
    }

    @Override
    public void close() {
        file.close();
    }
}

package org.chancery.seal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;

/**
 * Opens messages from known senders. No byte of content is handed out before the whole message has been checked: a first
 * pass checks it while it is kept in an encrypted temporary file, and a second pass reads it from there.
 */
public final class Unsealer {
    private final List<SealKey> keys;
    private final List<SealCertificate> senders;
    private final Instant now;

    public Unsealer(List<SealKey> keys, List<SealCertificate> senders, Instant now) {
        this.keys = List.copyOf(keys);
        this.senders = List.copyOf(senders);
        this.now = now;
    }

    /**
     * Reads the message, binary or armored, to its end.
     *
     * @throws SealException unless it is whole, is signed by a sender's valid key, and is addressed to one of the keys
     * @throws IOException if the stream fails, or as a {@link SpoolException} the temporary file
     */
    public Opened open(InputStream message) throws IOException {
        var spool = new Spool();
        try {
            return new Opened(check(spool.recording(message)), spool);
        } catch (IOException | RuntimeException e) {
            spool.close();
            // The parser takes a broken connection or a full disk for a damaged message.
            spool.throwOwnFailure();
            throw e;
        }
    }

    /** Whether it begins as an encrypted OpenPGP message. That takes no key, and proves nothing else. */
    public static boolean isEncrypted(InputStream message) {
        return Envelope.begins(message);
    }

    private Seal check(InputStream message) throws IOException {
        var pass = new Pass(message, keys, senders);
        MessageDigest digest = sha256();
        Pass.Signed signed = pass.check(digest);
        return new Seal(
                signed.sender(),
                signed.recipient(),
                signed.signature().getCreationTime().toInstant(),
                SignatureRules.check(signed, now),
                pass.contentBytes(),
                HexFormat.of().formatHex(digest.digest()));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A message that has passed every check. Closing it removes the temporary file. */
    public final class Opened implements Closeable {
        private final Seal seal;
        private final Spool spool;

        private Opened(Seal seal, Spool spool) {
            this.seal = seal;
            this.spool = spool;
        }

        public Seal seal() {
            return seal;
        }

        /** From its start. One stream at a time. */
        public InputStream content() throws IOException {
            return new Pass(spool.replay(), keys, senders);
        }

        @Override
        public void close() throws IOException {
            spool.close();
        }
    }
}

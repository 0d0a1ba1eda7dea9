package org.chancery.seal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bouncycastle.bcpg.AEADEncDataPacket;
import org.bouncycastle.bcpg.ArmoredInputStream;
import org.bouncycastle.bcpg.SymmetricEncIntegrityPacket;
import org.bouncycastle.openpgp.PGPEncryptedData;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPKeyPair;
import org.bouncycastle.openpgp.PGPMarker;
import org.bouncycastle.openpgp.PGPObjectFactory;
import org.bouncycastle.openpgp.PGPPadding;
import org.bouncycastle.openpgp.PGPPublicKeyEncryptedData;
import org.bouncycastle.openpgp.PGPSessionKey;
import org.jspecify.annotations.Nullable;

/** A message's encryption, opened with one of the recipient's keys. */
final class Envelope {
    // RFC 9580, 5.13.2. A chunk is held in memory, and this is 4 MiB.
    private static final int LARGEST_CHUNK_SIZE = 16;

    private final Meter outer;
    private final PGPObjectFactory packets;
    private final PGPPublicKeyEncryptedData encrypted;
    private final SealCertificate recipient;
    private final InputStream inside;
    private boolean finished;

    private Envelope(
            Meter outer,
            PGPObjectFactory packets,
            PGPPublicKeyEncryptedData encrypted,
            SealCertificate recipient,
            InputStream inside) {
        this.outer = outer;
        this.packets = packets;
        this.encrypted = encrypted;
        this.recipient = recipient;
        this.inside = inside;
    }

    static Envelope open(InputStream message, List<SealKey> keys) {
        var outer = new Meter(new BufferedInputStream(message, Pgp.BUFFER_BYTES));
        PGPObjectFactory packets;
        Object first;
        try {
            packets = Pgp.BC.pgpObjectFactory(unarmored(outer));
            first = next(packets);
        } catch (IOException | RuntimeException e) {
            throw new SealException("This is no OpenPGP message, or its start is damaged.", e);
        }
        if (!(first instanceof PGPEncryptedDataList list)) {
            throw new SealException("This is no encrypted OpenPGP message.");
        }
        requireSound(list);
        outer.allowContent();
        return decrypt(outer, packets, list, keys);
    }

    static boolean begins(InputStream message) {
        try {
            var start = new Meter(new BufferedInputStream(message));
            return next(Pgp.BC.pgpObjectFactory(unarmored(start))) instanceof PGPEncryptedDataList;
        } catch (IOException | RuntimeException _) {
            return false;
        }
    }

    /** The next packet that means something, or null at the end. */
    static @Nullable Object next(PGPObjectFactory packets) throws IOException {
        Object packet = packets.nextObject();
        while (packet instanceof PGPMarker || packet instanceof PGPPadding) {
            packet = packets.nextObject();
        }
        return packet;
    }

    InputStream inside() {
        return inside;
    }

    SealCertificate recipient() {
        return recipient;
    }

    long bytesRead() {
        return outer.count();
    }

    /** Checks that the encrypted data is whole, and that the message ends with it. */
    void finish() {
        if (!isIntact()) {
            throw damaged();
        }
        outer.allowFraming();
        try {
            if (next(packets) == null) {
                return;
            }
        } catch (IOException | RuntimeException _) {
            // Whatever follows is refused alike.
        }
        throw new SealException("Something follows the end of the message.");
    }

    /**
     * What to say of a failure inside. Without AEAD, what was decrypted is not known to be genuine until the end, and an
     * error that depended on it would let a forger learn the plaintext (RFC 9580, 13.7).
     */
    SealException refusal(Exception failure) {
        if (outer.isExhausted()) {
            return new SealException("The message is larger than 100 GB. Send it in parts.");
        }
        boolean genuine = finished || encrypted.isAEAD() || isIntact();
        return genuine && failure instanceof SealException named ? named : damaged();
    }

    private boolean isIntact() {
        finished = true;
        try {
            inside.transferTo(OutputStream.nullOutputStream());
            return encrypted.verify();
        } catch (IOException | PGPException | RuntimeException _) {
            return false;
        }
    }

    private static InputStream unarmored(InputStream message) throws IOException {
        var peeking = new PushbackInputStream(message);
        int first = peeking.read();
        if (first < 0) {
            return peeking;
        }
        peeking.unread(first);
        // Every packet begins with its top bit set.
        return first >= 0x80 ? peeking : new ArmoredInputStream(peeking);
    }

    private static void requireSound(PGPEncryptedDataList list) {
        int chunkSize = switch (list.getEncryptedData()) {
            case SymmetricEncIntegrityPacket packet -> packet.getChunkSize();
            case AEADEncDataPacket packet -> packet.getChunkSize();
            default -> throw new SealException("The message's encryption has no integrity protection.");
        };
        if (chunkSize < 0 || chunkSize > LARGEST_CHUNK_SIZE) {
            throw damaged();
        }
    }

    private static Envelope decrypt(
            Meter outer, PGPObjectFactory packets, PGPEncryptedDataList list, List<SealKey> keys) {
        boolean named = false;
        for (PGPEncryptedData candidate : list) {
            if (!(candidate instanceof PGPPublicKeyEncryptedData encrypted)) {
                continue;
            }
            for (SealKey key : keys) {
                for (PGPKeyPair pair :
                        key.decryptingPairs(encrypted.getKeyIdentifier()).toList()) {
                    named |= !encrypted.getKeyIdentifier().isWildcard();
                    Optional<PGPSessionKey> session = sessionKey(encrypted, pair);
                    if (session.isPresent()) {
                        return new Envelope(
                                outer,
                                packets,
                                encrypted,
                                key.certificate(),
                                decrypted(encrypted, session.get(), pair));
                    }
                }
            }
        }
        throw named
                ? damaged()
                : new SealException("The message is encrypted to another key than " + names(keys) + ".");
    }

    private static Optional<PGPSessionKey> sessionKey(PGPPublicKeyEncryptedData encrypted, PGPKeyPair pair) {
        try {
            return Optional.of(encrypted.getSessionKey(Pgp.BC.publicKeyDataDecryptorFactory(pair.getPrivateKey())));
        } catch (PGPException | RuntimeException _) {
            return Optional.empty();
        }
    }

    private static InputStream decrypted(PGPPublicKeyEncryptedData encrypted, PGPSessionKey session, PGPKeyPair pair) {
        if (!Pgp.BC.policy().isAcceptableSymmetricKeyAlgorithm(session.getAlgorithm())) {
            throw new SealException("The message is encrypted with a weak cipher. Use AES.");
        }
        try {
            return encrypted.getDataStream(Pgp.BC.publicKeyDataDecryptorFactory(pair.getPrivateKey()));
        } catch (PGPException | RuntimeException _) {
            throw damaged();
        }
    }

    private static String names(List<SealKey> keys) {
        return keys.stream().map(key -> key.certificate().fingerprint()).collect(Collectors.joining(" or "));
    }

    /** Without its cause, which may quote what was decrypted. */
    private static SealException damaged() {
        return new SealException("The message is damaged: it was altered or cut short.");
    }
}

package org.chancery.seal;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.bcpg.AEADAlgorithmTags;
import org.bouncycastle.bcpg.BCPGInputStream;
import org.bouncycastle.bcpg.S2K;
import org.bouncycastle.bcpg.SymmetricEncIntegrityPacket;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.bcpg.SymmetricKeyEncSessionPacket;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPLiteralDataGenerator;
import org.bouncycastle.openpgp.PGPPBEEncryptedData;
import org.bouncycastle.openpgp.PGPSessionKey;
import org.bouncycastle.openpgp.operator.bc.BcPBEDataDecryptorFactory;
import org.bouncycastle.openpgp.operator.bc.BcPBEKeyEncryptionMethodGenerator;
import org.bouncycastle.openpgp.operator.bc.BcPGPDataEncryptorBuilder;
import org.bouncycastle.openpgp.operator.bc.BcPGPDigestCalculatorProvider;

/**
 * Encrypts a stream under a passphrase, as an OpenPGP message of RFC 9580: Argon2id, and AES-256 in OCB. No byte is
 * handed out before its chunk has proved genuine.
 */
public final class Passphrase {
    // AEAD chunks of 2^16 bytes. The packet states this power less six (RFC 9580, 5.13.2).
    private static final int CHUNK_POWER = 16;
    private static final int HEAD_BYTES = 256;

    private final char[] characters;

    /** Its accents count the same however a keyboard composes them. */
    public Passphrase(String text) {
        characters = Normalizer.normalize(text, Normalizer.Form.NFC).toCharArray();
    }

    /** Writes one message, and leaves {@code out} open. If the content fails, the message gets no end. */
    public void encrypt(Sealer.Content content, OutputStream out) throws IOException {
        var encryption = new PGPEncryptedDataGenerator(new BcPGPDataEncryptorBuilder(SymmetricKeyAlgorithmTags.AES_256)
                .setWithAEAD(AEADAlgorithmTags.OCB, CHUNK_POWER)
                .setUseV6AEAD());
        encryption.addMethod(
                new BcPBEKeyEncryptionMethodGenerator(characters, cost()).setSecureRandom(new SecureRandom()));
        try {
            OutputStream encrypted = encryption.open(out, new byte[Pgp.BUFFER_BYTES]);
            OutputStream literal = new PGPLiteralDataGenerator()
                    .open(encrypted, PGPLiteralData.BINARY, "", Date.from(Instant.EPOCH), new byte[Pgp.BUFFER_BYTES]);
            content.writeTo(literal);
            literal.close();
            encrypted.close();
        } catch (PGPException e) {
            throw new SealException("Nothing can be encrypted under this passphrase: " + e.getMessage(), e);
        }
    }

    /** The content of a message that {@link #encrypt} wrote. Reading it throws a {@link SealException} at any damage, or at a cut end. */
    public InputStream decrypt(InputStream message) throws IOException {
        var buffered = new BufferedInputStream(message, Pgp.BUFFER_BYTES);
        buffered.mark(HEAD_BYTES);
        requireOwnForm(buffered.readNBytes(HEAD_BYTES));
        buffered.reset();
        InputStream inside = unlock(buffered);
        try {
            if (Pgp.BC.pgpObjectFactory(inside).nextObject() instanceof PGPLiteralData literal) {
                return new Genuine(literal.getInputStream(), inside);
            }
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
        throw new SealException("it holds no plain content");
    }

    /** RFC 9106's second choice: 64 MiB, 3 passes and 4 lanes. */
    private static S2K.Argon2Params cost() {
        return S2K.Argon2Params.memoryConstrainedParameters();
    }

    /** A damaged header must not ask for all the memory there is. */
    private static void requireOwnForm(byte[] head) {
        boolean own;
        try {
            var packets = new BCPGInputStream(new ByteArrayInputStream(head));
            own = packets.readPacket() instanceof SymmetricKeyEncSessionPacket key
                    && key.getVersion() == SymmetricKeyEncSessionPacket.VERSION_6
                    && key.getS2K().getType() == S2K.ARGON_2
                    && key.getS2K().getMemorySizeExponent() == cost().getMemSizeExp()
                    && key.getS2K().getPasses() == cost().getPasses()
                    && packets.readPacket() instanceof SymmetricEncIntegrityPacket data
                    && data.getVersion() == SymmetricEncIntegrityPacket.VERSION_2
                    && data.getChunkSize() == CHUNK_POWER - 6;
        } catch (IOException | RuntimeException _) {
            own = false;
        }
        if (!own) {
            throw new SealException("it is another kind of file, or its start is damaged");
        }
    }

    private InputStream unlock(InputStream message) {
        var key = new BcPBEDataDecryptorFactory(characters, new BcPGPDigestCalculatorProvider());
        try {
            var list = (PGPEncryptedDataList) Pgp.BC.pgpObjectFactory(message).nextObject();
            PGPSessionKey session = sessionKey((PGPPBEEncryptedData) list.get(0), key);
            return list.extractSessionKeyEncryptedData().getDataStream(Pgp.BC.sessionKeyDataDecryptorFactory(session));
        } catch (SealException e) {
            throw e;
        } catch (IOException | PGPException | RuntimeException e) {
            throw damaged(e);
        }
    }

    private static PGPSessionKey sessionKey(PGPPBEEncryptedData data, BcPBEDataDecryptorFactory key) {
        try {
            return data.getSessionKey(key);
        } catch (PGPException e) {
            throw new SealException("the passphrase is wrong, or the file's start is damaged", e);
        }
    }

    private static SealException damaged(Exception cause) {
        return new SealException("it is damaged, or was cut short", cause);
    }

    /** Ends only once the message's own end, with its last tag, has been read. */
    private static final class Genuine extends InputStream {
        private final InputStream content;
        private final InputStream inside;

        Genuine(InputStream content, InputStream inside) {
            this.content = content;
            this.inside = inside;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            try {
                int count = content.read(bytes, offset, length);
                if (count < 0) {
                    inside.transferTo(OutputStream.nullOutputStream());
                }
                return count;
            } catch (IOException | RuntimeException e) {
                throw damaged(e);
            }
        }
    }
}

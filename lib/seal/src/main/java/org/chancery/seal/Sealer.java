package org.chancery.seal;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.TreeMap;
import org.bouncycastle.bcpg.AEADAlgorithmTags;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.bcpg.PublicKeyPacket;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPKeyPair;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPLiteralDataGenerator;
import org.bouncycastle.openpgp.PGPPublicKey;
import org.bouncycastle.openpgp.PGPSignature;
import org.bouncycastle.openpgp.PGPSignatureGenerator;
import org.bouncycastle.openpgp.PGPSignatureSubpacketGenerator;
import org.bouncycastle.openpgp.operator.bc.BcPGPDataEncryptorBuilder;

/** Signs content, and encrypts it to one recipient, as it streams. The signature names that recipient. */
public final class Sealer {
    // AEAD chunks of 2^16 bytes.
    private static final int CHUNK_POWER = 16;

    private final PGPKeyPair signing;
    private final SealCertificate recipient;
    private final Instant now;

    /** Writes what is to be sealed. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Throws a {@link SealException} if either key cannot be used now. */
    public Sealer(SealKey sender, SealCertificate recipient, Instant now) {
        recipient.requireUsable(now);
        requireOneSuite(sender.certificate(), recipient);
        this.signing = sender.signingPair(now);
        this.recipient = recipient;
        this.now = sender.certificate().judgedAt(now);
    }

    /** A post-quantum key at one end must not give the belief that the message is closed to a quantum computer. */
    static void requireOneSuite(SealCertificate sender, SealCertificate recipient) {
        if (sender.suite() != recipient.suite()) {
            throw new SealException("The sender's key is %s and the recipient's is %s. Both must be of one suite."
                    .formatted(sender.suite(), recipient.suite()));
        }
    }

    /**
     * Writes one message, and leaves {@code out} open. If the content fails, no signature is written, so a part never
     * passes for the whole.
     *
     * @param labels say what the content is; they are signed with it
     */
    public void seal(Map<String, String> labels, Content content, OutputStream out) throws IOException {
        try {
            PGPSignatureGenerator signature = signature(labels);
            OutputStream encrypted = encryption().open(out, new byte[Pgp.BUFFER_BYTES]);
            signature.generateOnePassVersion(false).encode(encrypted);
            OutputStream literal = new PGPLiteralDataGenerator()
                    .open(encrypted, PGPLiteralData.BINARY, "", Date.from(Instant.EPOCH), new byte[Pgp.BUFFER_BYTES]);
            content.writeTo(new Signed(literal, signature));
            literal.close();
            signature.generate().encode(encrypted);
            encrypted.close();
        } catch (PGPException e) {
            throw new SealException("Nothing can be sealed with these keys: " + e.getMessage(), e);
        }
    }

    private PGPEncryptedDataGenerator encryption() {
        var cipher = new BcPGPDataEncryptorBuilder(SymmetricKeyAlgorithmTags.AES_256);
        if (recipient.primary().getVersion() == PublicKeyPacket.VERSION_6) {
            cipher.setWithAEAD(AEADAlgorithmTags.OCB, CHUNK_POWER).setUseV6AEAD();
        } else {
            cipher.setWithIntegrityPacket(true);
        }
        var encryption = new PGPEncryptedDataGenerator(cipher);
        recipient
                .encryptionKeys(now)
                .forEach(key ->
                        encryption.addMethod(Pgp.BC.publicKeyKeyEncryptionMethodGenerator(key.getPGPPublicKey())));
        return encryption;
    }

    private PGPSignatureGenerator signature(Map<String, String> labels) throws PGPException {
        PGPPublicKey key = signing.getPublicKey();
        var signature = new PGPSignatureGenerator(
                Pgp.BC.pgpContentSignerBuilder(key.getAlgorithm(), HashAlgorithmTags.SHA512), key);
        signature.init(PGPSignature.BINARY_DOCUMENT, signing.getPrivateKey());
        var signed = new PGPSignatureSubpacketGenerator();
        signed.setSignatureCreationTime(true, Date.from(now));
        signed.setIssuerFingerprint(false, key);
        // Not critical, since GnuPG does not know it.
        signed.addIntendedRecipientFingerprint(false, recipient.primary());
        new TreeMap<>(labels)
                .forEach((name, value) -> signed.addNotationData(false, true, name + Pgp.LABEL_SUFFIX, value));
        signature.setHashedSubpackets(signed.generate());
        return signature;
    }

    /** Closing it does nothing: only {@link #seal} ends the message. */
    private static final class Signed extends OutputStream {
        private final OutputStream out;
        private final PGPSignatureGenerator signature;

        Signed(OutputStream out, PGPSignatureGenerator signature) {
            this.out = out;
            this.signature = signature;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            signature.update(bytes, offset, length);
            out.write(bytes, offset, length);
        }
    }
}

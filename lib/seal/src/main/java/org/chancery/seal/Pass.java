package org.chancery.seal;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.bcpg.BCPGInputStream;
import org.bouncycastle.bcpg.PacketTags;
import org.bouncycastle.openpgp.PGPCompressedData;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPObjectFactory;
import org.bouncycastle.openpgp.PGPOnePassSignature;
import org.bouncycastle.openpgp.PGPOnePassSignatureList;
import org.bouncycastle.openpgp.PGPSignature;
import org.bouncycastle.openpgp.PGPSignatureList;
import org.bouncycastle.openpgp.api.OpenPGPCertificate.OpenPGPComponentKey;
import org.bouncycastle.openpgp.api.OpenPGPSignature.OpenPGPDocumentSignature;

/**
 * One reading of a message, either to {@link #check} it or to yield its content unchecked. It takes one form only: encrypted,
 * perhaps compressed, then one literal packet between its signatures. Bouncy Castle's own reader takes any nesting, and
 * passes over a signature whose key it lacks.
 */
final class Pass extends InputStream {
    // Text shrinks tenfold and portraits not at all; deflate can reach a thousandfold.
    private static final int MOST_GROWTH = 200;
    private static final long FREE_GROWTH_BYTES = 16L << 20;

    private final Envelope envelope;
    private final Meter inner;
    private final PGPObjectFactory packets;
    private final Claim claim;
    private final InputStream content;
    private long contentBytes;

    /** A signature that is right for the content. */
    record Signed(SealCertificate sender, SealCertificate recipient, OpenPGPDocumentSignature signature) {}

    /** The signature that a known sender announces, and how many follow it after the content. */
    private record Claim(SealCertificate sender, OpenPGPComponentKey key, PGPOnePassSignature hash, int place) {}

    private interface Step<T> {
        T run() throws IOException, PGPException;
    }

    Pass(InputStream message, List<SealKey> keys, List<SealCertificate> senders) {
        envelope = Envelope.open(message, keys);
        inner = guarded(() -> new Meter(decompressed(envelope.inside())));
        packets = Pgp.BC.pgpObjectFactory(inner);
        claim = guarded(() -> claim(senders));
        content = guarded(this::literal);
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        return length == 0 ? 0 : guarded(() -> next(buffer, offset, length));
    }

    long contentBytes() {
        return contentBytes;
    }

    /** Reads all of the content into the digest, and checks the signature over it. */
    Signed check(MessageDigest digest) {
        byte[] buffer = new byte[Pgp.BUFFER_BYTES];
        for (int count = read(buffer, 0, buffer.length); count >= 0; count = read(buffer, 0, buffer.length)) {
            claim.hash().update(buffer, 0, count);
            digest.update(buffer, 0, count);
        }
        PGPSignature signature = guarded(this::closingSignature);
        envelope.finish();
        var checked = new OpenPGPDocumentSignature(signature, claim.key());
        boolean agrees = signature.getSignatureType() == claim.hash().getSignatureType()
                && signature.getHashAlgorithm() == claim.hash().getHashAlgorithm();
        if (!agrees || !guarded(() -> checked.verify(claim.hash()))) {
            throw new SealException("The signature is wrong: the content is not what its sender signed.");
        }
        return new Signed(claim.sender(), envelope.recipient(), checked);
    }

    private int next(byte[] buffer, int offset, int length) throws IOException {
        int count = content.read(buffer, offset, length);
        contentBytes += Math.max(count, 0);
        if (contentBytes > FREE_GROWTH_BYTES + MOST_GROWTH * envelope.bytesRead() || contentBytes > Meter.MOST_BYTES) {
            throw new SealException("The message unpacks to more than " + MOST_GROWTH
                    + " times its size, or to more than 100 GB. Seal it without compression, or in parts.");
        }
        return count;
    }

    private static InputStream decompressed(InputStream inside) throws IOException, PGPException {
        var packets = new BCPGInputStream(inside);
        return packets.nextPacketTag() == PacketTags.COMPRESSED_DATA
                ? new PGPCompressedData(packets).getDataStream()
                : packets;
    }

    private Claim claim(List<SealCertificate> senders) throws IOException, PGPException {
        if (!(Envelope.next(packets) instanceof PGPOnePassSignatureList announced)) {
            throw new SealException("The message is not signed. It must be signed and encrypted in one step.");
        }
        for (int place = 0; place < announced.size(); place++) {
            PGPOnePassSignature hash = announced.get(place);
            for (SealCertificate sender : senders) {
                Optional<OpenPGPComponentKey> key = sender.part(hash.getKeyIdentifier());
                if (key.isPresent()) {
                    if (hash.getSignatureType() != PGPSignature.BINARY_DOCUMENT) {
                        throw new SealException(
                                "The signature is in text mode, which leaves line ends unsigned. Seal it as binary.");
                    }
                    hash.init(
                            Pgp.BC.pgpContentVerifierBuilderProvider(),
                            key.get().getPGPPublicKey());
                    return new Claim(sender, key.get(), hash, place);
                }
            }
        }
        throw new SealException("The message is signed with the key %016X, which is no known sender's."
                .formatted(announced.get(0).getKeyID()));
    }

    private InputStream literal() throws IOException {
        if (!(Envelope.next(packets) instanceof PGPLiteralData literal)) {
            throw new SealException("The message is nested in a way that is not read here.");
        }
        inner.allowContent();
        return literal.getDataStream();
    }

    /** Signatures close in the reverse order of their announcement. */
    private PGPSignature closingSignature() throws IOException {
        inner.allowFraming();
        if (!(Envelope.next(packets) instanceof PGPSignatureList signatures) || signatures.size() <= claim.place()) {
            throw new SealException("The message lacks the signature that it announces.");
        }
        if (Envelope.next(packets) != null) {
            throw new SealException("The message goes on after its signature.");
        }
        return signatures.get(signatures.size() - 1 - claim.place());
    }

    private <T> T guarded(Step<T> step) {
        try {
            return step.run();
        } catch (IOException | PGPException | RuntimeException e) {
            throw envelope.refusal(e);
        }
    }
}

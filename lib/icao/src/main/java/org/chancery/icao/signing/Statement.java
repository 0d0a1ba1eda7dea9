package org.chancery.icao.signing;

import java.util.Arrays;
import java.util.HexFormat;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/**
 * Content that a {@link Notary} has signed, with the public key. Anyone can make one, so it means something only if it
 * verifies, is of the expected kind, and has a key whose fingerprint the reader already knows. Immutable.
 */
public final class Statement {
    /** What the content is for. It is signed, so a statement of one kind never passes for another. */
    public enum Kind {
        EXCHANGE,
        AUDIT_CHECKPOINT,
        RECONCILIATION
    }

    private final SignedData data;
    private final Signer signer;
    private final Kind kind;
    private final VerifyingKey key;

    private Statement(SignedData data) {
        this.data = data;
        kind = Arrays.stream(Kind.values())
                .filter(candidate -> StatementForm.contentType(candidate).equals(data.contentType()))
                .findFirst()
                .orElseThrow(() -> new MalformedException("its content is of type " + data.contentType()));
        signer = data.signers().stream().findFirst().orElseThrow(() -> new MalformedException("it has no signer"));
        byte[] stated = signer.signedAttribute(StatementForm.SIGNER_KEY)
                .orElseThrow(() -> new MalformedException("it does not carry its key"));
        key = VerifyingKey.of(Element.of(stated).as("a public key", SubjectPublicKeyInfo::getInstance));
    }

    /** Reads DER, or throws {@link MalformedException}. Reading does not verify. */
    public static Statement read(byte[] file) {
        return MalformedException.within("Not a signed statement", () -> {
            var statement = new Statement(SignedData.read(file));
            // CMS leaves many bytes unsigned. Here each of them follows from those that are signed.
            if (Algorithms.forKey(statement.key()).stream()
                    .noneMatch(algorithm -> Arrays.equals(file, statement.writtenWith(algorithm)))) {
                throw new MalformedException("it was altered, or is not encoded as Chancery writes it");
            }
            return statement;
        });
    }

    private byte[] writtenWith(Algorithm algorithm) {
        return new StatementForm(new Signatory(key, algorithm), kind, content()).encoded(signer.signature());
    }

    /** SHA-256 of the key's DER, as lower-case hex. */
    public static String keyFingerprint(SubjectPublicKeyInfo key) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(Der.of(key)));
    }

    public String keyFingerprint() {
        return keyFingerprint(key());
    }

    public byte[] encoded() {
        return data.encoded();
    }

    public Kind kind() {
        return kind;
    }

    public byte[] content() {
        return data.content();
    }

    private SubjectPublicKeyInfo key() {
        return key.info();
    }

    /** Whether {@link #key} signed this content as this kind. Whose key that is, is the caller's to check. */
    public Verdict verify() {
        return signer.verify(key);
    }
}

package org.chancery.icao.x509;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.internal.Envelope;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/** A PKCS#10 request. The extensions that it asks for are not read, since the profile decides them. */
public final class CertificateRequest {
    private final Envelope envelope;
    private final Name subject;
    private final VerifyingKey key;

    private CertificateRequest(Envelope envelope) {
        this.envelope = envelope;
        Fields body = envelope.body().fields();
        body.next(Tag.INTEGER);
        subject = new Name(body.next());
        key = VerifyingKey.of(body.next().as("a public key", SubjectPublicKeyInfo::getInstance));
        body.optional(Tag.constructed(0));
        body.end();
    }

    /** Reads DER, BER or PEM, or throws {@link MalformedException}. */
    public static CertificateRequest read(byte[] file) {
        return MalformedException.within(
                "Not a certificate request", () -> new CertificateRequest(Envelope.of(Pem.object(file))));
    }

    public byte[] encoded() {
        return envelope.whole().encoded();
    }

    public Name subject() {
        return subject;
    }

    public VerifyingKey key() {
        return key;
    }

    public AlgorithmIdentifier signatureAlgorithm() {
        return envelope.algorithm();
    }

    /** Whether the request was signed with the very key that it wants certified. */
    public Verdict proofOfPossession() {
        return envelope.verify(key, envelope.algorithm());
    }
}

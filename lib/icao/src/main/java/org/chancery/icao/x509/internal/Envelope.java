package org.chancery.icao.x509.internal;

import java.util.Objects;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/** What certificates, CRLs and requests share: a body, an algorithm and a signature. */
public record Envelope(Element whole, Element body, AlgorithmIdentifier algorithm, byte[] signature) {
    public static Envelope of(byte[] encoded) {
        Element whole = Element.of(encoded);
        Fields fields = whole.fields();
        var envelope = new Envelope(
                whole,
                fields.next(Tag.SEQUENCE),
                fields.next().algorithm(),
                fields.next().bits());
        fields.end();
        return envelope;
    }

    /** The outer algorithm is not signed, so it counts only if the body names the same one. */
    public Verdict verify(VerifyingKey key, AlgorithmIdentifier inBody) {
        if (!algorithm.getAlgorithm().equals(inBody.getAlgorithm())
                || !parameters(algorithm).equals(parameters(inBody))) {
            return new Verdict.Invalid("the signature algorithms inside and outside the signed part differ");
        }
        return key.verify(inBody, body.encoded(), signature);
    }

    private static ASN1Encodable parameters(AlgorithmIdentifier identifier) {
        return Objects.requireNonNullElse(identifier.getParameters(), DERNull.INSTANCE);
    }
}

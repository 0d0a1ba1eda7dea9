package org.chancery.icao.signing;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/** Who is to be certified. An EC key is rewritten with explicit parameters if it came without them. */
public record Subject(Name name, Contact contact, SubjectPublicKeyInfo key) {
    public Subject {
        key = VerifyingKey.of(key).icaoForm();
    }

    /**
     * Takes the name and the key from a request, and nothing else.
     *
     * @throws IllegalArgumentException unless the request proves possession of the key
     */
    public static Subject requesting(CertificateRequest request, Contact contact) {
        return switch (request.proofOfPossession()) {
            case Verdict.Valid _ ->
                new Subject(request.subject(), contact, request.key().info());
            case Verdict.Invalid(String reason) -> throw unproven(reason);
            case Verdict.Unsupported(String reason) -> throw unproven(reason);
        };
    }

    private static IllegalArgumentException unproven(String reason) {
        return new IllegalArgumentException("The request does not prove possession of its key: " + reason);
    }

    /** A PKCS#10 request for this name and key, to be signed by that key. It asks for no extensions. */
    public Draft<CertificateRequest> request(Algorithm algorithm) {
        byte[] body = Der.sequence(Der.integer(0), name.encoded(), Der.of(key), Der.tagged(Tag.constructed(0)));
        return new Signatory(VerifyingKey.of(key), algorithm).draft(body, CertificateRequest::read, Lint::request);
    }
}

package org.chancery.icao.signing;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;

/** What master lists and deviation lists share: two embedded certificates, and a signed time. */
final class ListWriter {
    private final Signatory signatory;
    private final SignedDataWriter writer;

    ListWriter(ASN1ObjectIdentifier contentType, Certificate certificate, Algorithm algorithm, Certificate csca) {
        if (!certificate.verify(csca.key()).isValid()) {
            throw new IllegalArgumentException(certificate + " was not issued by " + csca);
        }
        signatory = new Signatory(certificate.key(), algorithm);
        var id = new SignerId.SubjectKey(certificate.keyIdentifier());
        writer = new SignedDataWriter(signatory, id, contentType, List.of(certificate, csca));
    }

    <T> Draft<T> draft(
            byte[] content, Instant signingTime, Function<byte[], T> reader, Function<T, List<Finding>> lint) {
        byte[] attributes = writer.signedAttributes(content, List.of(SignedDataWriter.signingTime(signingTime)));
        return new Draft<>(
                signatory,
                attributes,
                signature -> reader.apply(writer.contentInfo(content, attributes, signature)),
                lint);
    }
}

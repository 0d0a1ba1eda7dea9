package org.chancery.icao.x509.internal;

import java.util.Optional;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;

/** TBSCertificate (RFC 5280, 4.1). The version counts from one, as people do. */
public record CertificateFields(
        Envelope envelope,
        int version,
        Element serial,
        Element algorithm,
        Element issuer,
        Element notBefore,
        Element notAfter,
        Element subject,
        Element key,
        boolean uniqueIds,
        Optional<Element> extensions) {
    public static CertificateFields of(byte[] encoded) {
        var envelope = Envelope.of(encoded);
        Fields body = envelope.body().fields();
        int version = body.optional(Tag.constructed(0))
                .map(tagged -> tagged.only().smallInteger() + 1)
                .orElse(1);
        Element serial = body.next(Tag.INTEGER);
        Element algorithm = body.next(Tag.SEQUENCE);
        Element issuer = body.next(Tag.SEQUENCE);
        Fields validity = body.next().fields();
        Element notBefore = validity.next();
        Element notAfter = validity.next();
        validity.end();
        Element subject = body.next(Tag.SEQUENCE);
        Element key = body.next(Tag.SEQUENCE);
        boolean issuerId = body.optional(Tag.primitive(1)).isPresent();
        boolean subjectId = body.optional(Tag.primitive(2)).isPresent();
        Optional<Element> extensions = body.optional(Tag.constructed(3)).map(Element::only);
        body.end();
        return new CertificateFields(
                envelope,
                version,
                serial,
                algorithm,
                issuer,
                notBefore,
                notAfter,
                subject,
                key,
                issuerId || subjectId,
                extensions);
    }
}

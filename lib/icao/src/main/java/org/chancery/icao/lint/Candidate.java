package org.chancery.icao.lint;

import java.util.Optional;
import java.util.function.Predicate;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.internal.CertificateFields;
import org.chancery.icao.x509.internal.ExtensionList;

/** A certificate under lint, as one kind, with its issuer's certificate where that is known. */
record Candidate(
        Certificate certificate,
        CertificateKind kind,
        Optional<Certificate> issuer,
        CertificateFields fields,
        ExtensionList extensions) {
    static Candidate of(Certificate certificate, CertificateKind kind, Optional<Certificate> issuer) {
        var fields = CertificateFields.of(certificate.encoded());
        return new Candidate(certificate, kind, issuer, fields, ExtensionList.of(fields.extensions()));
    }

    /** True also if the extension is absent, which is another rule's matter. */
    boolean ifPresent(ASN1ObjectIdentifier extension, Predicate<Element> holds) {
        return extensions.value(extension).map(holds::test).orElse(true);
    }
}

package org.chancery.icao.signing;

import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.icao.x509.internal.ExtensionValues;
import org.chancery.keys.Algorithm;
import org.chancery.keys.verification.VerifyingKey;

/**
 * Prepares what one CSCA key signs (Doc 9303 Part 12, 7.1). Its name, key identifier and alternative names are copied
 * byte for byte from its certificate.
 */
public final class Csca {
    private static final byte[] CERTIFICATE_V3 = Der.tagged(Tag.constructed(0), Der.integer(2));
    private static final byte[] CRL_V2 = Der.integer(1);

    private final Certificate certificate;
    private final Signatory signatory;

    public Csca(Certificate certificate, Algorithm algorithm) {
        if (!certificate.isCsca()) {
            throw new IllegalArgumentException("Not a CSCA's certificate: " + certificate);
        }
        this.certificate = certificate;
        this.signatory = new Signatory(certificate.key(), algorithm);
    }

    /** A self-signed certificate, to be signed by the subject's own key. */
    public static Draft<Certificate> root(Subject subject, Algorithm algorithm, Terms terms) {
        var signatory = new Signatory(VerifyingKey.of(subject.key()), algorithm);
        ExtensionWriter extensions = extensions(
                        KeyIdentifier.of(subject.key()), subject.contact().alternativeNames(), subject, terms)
                .csca();
        return signatory.draft(
                body(signatory, subject.name(), subject, terms, extensions),
                Certificate::read,
                root -> Lint.certificate(root, CertificateKind.ROOT));
    }

    /** Vouches for the next CSCA key. Give the same subject as to its root. */
    public Draft<Certificate> link(Subject successor, Terms terms) {
        ExtensionWriter extensions = extensions(successor, terms).csca();
        // By the bytes, since that is how many inspection systems compare names.
        if (!Arrays.equals(successor.name().encoded(), certificate.subject().encoded())) {
            extensions.nameChange();
        }
        return issue(CertificateKind.LINK, successor, terms, extensions);
    }

    /** The document types are MRZ codes, such as {@code PP}; one letter covers every code that starts with it. */
    public Draft<Certificate> documentSigner(Subject subject, Terms terms, List<String> documentTypes) {
        ExtensionWriter extensions = extensions(subject, terms).signer().documentTypes(documentTypes);
        return issue(CertificateKind.DOCUMENT_SIGNER, subject, terms, extensions);
    }

    public Draft<Certificate> masterListSigner(Subject subject, Terms terms) {
        ExtensionWriter extensions = extensions(subject, terms).signer().purpose(IcaoIdentifiers.MASTER_LIST_SIGNER);
        return issue(CertificateKind.MASTER_LIST_SIGNER, subject, terms, extensions);
    }

    public Draft<Certificate> deviationListSigner(Subject subject, Terms terms) {
        ExtensionWriter extensions = extensions(subject, terms).signer().purpose(IcaoIdentifiers.DEVIATION_LIST_SIGNER);
        return issue(CertificateKind.DEVIATION_LIST_SIGNER, subject, terms, extensions);
    }

    /** The full CRL of this key's line: all that any of its generations issued and that is revoked. */
    public Draft<Crl> crl(BigInteger number, Instant thisUpdate, Instant nextUpdate, Collection<Crl.Entry> revoked) {
        return crl(number, thisUpdate, nextUpdate, revoked, List.of());
    }

    /** For a CSCA that has changed its name: the former names go into IssuerAltName, byte for byte (Part 12, 7.1.4). */
    public Draft<Crl> crl(
            BigInteger number,
            Instant thisUpdate,
            Instant nextUpdate,
            Collection<Crl.Entry> revoked,
            List<Name> formerNames) {
        var fields = new ArrayList<>(List.of(
                CRL_V2,
                signatory.signatureIdentifier(),
                certificate.subject().encoded(),
                Times.encode(thisUpdate),
                Times.encode(nextUpdate)));
        if (!revoked.isEmpty()) {
            fields.add(Der.sequence(revoked.stream()
                    .sorted(Comparator.comparing(Crl.Entry::serial))
                    .map(entry -> Der.sequence(Der.integer(entry.serial()), Times.encode(entry.revoked())))
                    .toList()));
        }
        ExtensionWriter extensions = new ExtensionWriter()
                .authorityKey(certificate.keyIdentifier())
                .plain(Extension.cRLNumber, Der.integer(number));
        if (!formerNames.isEmpty()) {
            extensions.plain(
                    Extension.issuerAlternativeName,
                    Der.sequence(formerNames.stream()
                            .map(name -> Der.tagged(ExtensionValues.DIRECTORY_NAME, name.encoded()))
                            .toList()));
        }
        fields.add(Der.tagged(Tag.constructed(0), extensions.encoded()));
        return signatory.draft(Der.sequence(fields), Crl::read, Lint::crl);
    }

    private Draft<Certificate> issue(CertificateKind kind, Subject subject, Terms terms, ExtensionWriter extensions) {
        return signatory.draft(
                body(signatory, certificate.subject(), subject, terms, extensions),
                Certificate::read,
                issued -> Lint.certificate(issued, kind, /* issuer= */ certificate));
    }

    private ExtensionWriter extensions(Subject subject, Terms terms) {
        // Many an older CSCA has no alternative names to copy.
        byte[] issuerNames =
                certificate.extension(Extension.subjectAlternativeName).orElseGet(subject.contact()::alternativeNames);
        return extensions(certificate.keyIdentifier(), issuerNames, subject, terms);
    }

    private static ExtensionWriter extensions(KeyIdentifier issuer, byte[] issuerNames, Subject subject, Terms terms) {
        return new ExtensionWriter()
                .authorityKey(issuer)
                .subjectKey(KeyIdentifier.of(subject.key()))
                .keyUsagePeriod(terms.keyUsage())
                .plain(Extension.subjectAlternativeName, subject.contact().alternativeNames())
                .plain(Extension.issuerAlternativeName, issuerNames)
                .distributionPoints(terms.crlUrls());
    }

    private static byte[] body(
            Signatory signatory, Name issuer, Subject subject, Terms terms, ExtensionWriter extensions) {
        return Der.sequence(
                CERTIFICATE_V3,
                Der.integer(terms.serial()),
                signatory.signatureIdentifier(),
                issuer.encoded(),
                Der.sequence(
                        Times.encode(terms.validity().notBefore()),
                        Times.encode(terms.validity().notAfter())),
                subject.name().encoded(),
                Der.of(subject.key()),
                Der.tagged(Tag.constructed(3), extensions.encoded()));
    }
}

package org.chancery.icao.trust;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.mrz.States;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;

/** Whether a DS certificate entitles its key to sign this document. */
final class SignerChecks {
    private static final Set<ASN1ObjectIdentifier> UNDERSTOOD = Set.of(
            Extension.authorityKeyIdentifier,
            Extension.subjectKeyIdentifier,
            Extension.keyUsage,
            Extension.privateKeyUsagePeriod,
            Extension.certificatePolicies,
            Extension.subjectAlternativeName,
            Extension.issuerAlternativeName,
            Extension.basicConstraints,
            Extension.extendedKeyUsage,
            Extension.cRLDistributionPoints,
            IcaoIdentifiers.DOCUMENT_TYPE,
            IcaoIdentifiers.OLD_DOCUMENT_TYPE);

    private final Certificate signer;

    SignerChecks(Certificate signer) {
        this.signer = signer;
    }

    /** An anchor is a key, and outlasts a link that ends with the old root; so its dates only ever warn. */
    Step validity(Instant at, Optional<Anchor> anchor) {
        if (!signer.validity().contains(at)) {
            String state = at.isBefore(signer.validity().notBefore()) ? "is not yet valid" : "has expired";
            return Check.VALIDITY.failed(
                    "the DS certificate " + state + " at " + at + ": it runs from " + signer.validity());
        }
        if (anchor.isPresent()
                && anchor.get().certificates().stream()
                        .noneMatch(csca -> csca.validity().contains(at))) {
            return Check.VALIDITY.warning("no certificate at hand for the trusted CSCA key is valid at " + at);
        }
        return Check.VALIDITY.passed("the DS certificate runs from " + signer.validity());
    }

    Step keyUsage(Optional<Instant> signingTime) {
        CertificateKind kind = signer.kind();
        if (kind != CertificateKind.DOCUMENT_SIGNER) {
            return Check.KEY_USAGE.failed("EF.SOD is signed by a " + kind + ", not by a Document Signer");
        }
        if (!signer.allowsDigitalSignature()) {
            return Check.KEY_USAGE.failed("the DS certificate's key usage does not include digitalSignature");
        }
        if (signingTime
                .flatMap(time -> signer.keyUsagePeriod().filter(period -> !period.contains(time)))
                .isPresent()) {
            return Check.KEY_USAGE.warning("the signing time lies outside the DS key's usage period");
        }
        return Check.KEY_USAGE.passed("the DS key may sign documents");
    }

    Step extensions() {
        List<ASN1ObjectIdentifier> unknown = signer.criticalExtensions().stream()
                .filter(id -> !UNDERSTOOD.contains(id))
                .toList();
        return unknown.isEmpty()
                ? Check.EXTENSIONS.passed("the DS certificate has no unknown critical extension")
                : Check.EXTENSIONS.failed("the DS certificate has unknown critical extensions: " + unknown);
    }

    Step documentType(Mrz mrz) {
        if (signer.documentTypes().isEmpty()) {
            return Check.DOCUMENT_TYPE.warning("the DS certificate does not say which types of document it may sign");
        }
        return signer.maySign(mrz.documentCode())
                ? Check.DOCUMENT_TYPE.passed("the DS may sign documents of type " + mrz.documentCode())
                : Check.DOCUMENT_TYPE.failed("the DS may sign documents of type "
                        + String.join(", ", signer.documentTypes()) + ", not " + mrz.documentCode());
    }

    /** A CSCA's own word on its state code counts only for organizations, which have no country of their own, and so never from a state's CSCA. */
    Step issuingState(Mrz mrz, Anchor anchor) {
        String state = mrz.issuingState();
        Optional<String> country = signer.issuer().country();
        boolean matches = States.country(state).isPresent()
                ? States.country(state).equals(country)
                : country.flatMap(States::mrzCode).isEmpty()
                        && anchor.certificates().stream()
                                .anyMatch(csca -> csca.stateCode().equals(Optional.of(state)));
        return matches
                ? Check.ISSUING_STATE.passed("the issuing state " + state + " is the CSCA's")
                : Check.ISSUING_STATE.failed("the issuing state is " + state + ", but the CSCA's country is "
                        + country.orElse("not stated"));
    }
}

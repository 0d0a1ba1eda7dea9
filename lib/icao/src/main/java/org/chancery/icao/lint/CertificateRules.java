package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.time.Period;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Interval;

/** A certificate's body (Doc 9303 Part 12, Table 5), its periods (Table 1), and how it stands to its issuer's. */
final class CertificateRules {
    private static final String BODY = part12("7.1.1");
    private static final int LONGEST_SERIAL = 20;

    // Table 1 recommends three months and five years, and lets the extension run slightly longer, for overlap.
    private static final Period DS_KEY_USE = Period.ofMonths(3).plusDays(14);
    private static final Period CSCA_KEY_USE = Period.ofYears(5).plusMonths(3);

    static final List<Rule<Candidate>> RULES = List.of(
            error("certificate.version", BODY).requires(c -> c.fields().version() == 3, "the version must be 3"),
            error("certificate.serial-positive", BODY)
                    .requires(c -> c.certificate().serial().signum() > 0, "the serial number must be positive"),
            error("certificate.serial-length", BODY)
                    .requires(
                            c -> c.fields().serial().content().length <= LONGEST_SERIAL,
                            "the serial number must not be longer than 20 bytes"),
            error("certificate.same-algorithm", BODY)
                    .requires(
                            c -> Arrays.equals(
                                    c.fields().algorithm().encoded(),
                                    Der.of(c.fields().envelope().algorithm())),
                            "the signature algorithms inside and outside the signed part must be identical"),
            error("certificate.same-country", part12("7.1.1.1"))
                    .requires(
                            c -> c.certificate()
                                    .subject()
                                    .country()
                                    .equals(c.certificate().issuer().country()),
                            "the subject's country must be the issuer's"),
            error("certificate.no-unique-ids", BODY)
                    .requires(c -> !c.fields().uniqueIds(), "unique identifiers must not be used"),
            error("certificate.validity", "RFC 5280 §4.1.2.5")
                    .requires(c -> isInOrder(c.certificate().validity()), "the validity must end after it begins"),
            error("key-use.within-validity", part12("4.1"))
                    .requires(
                            c -> c.certificate().keyUsagePeriod().stream().allMatch(use -> endsInTime(use, c)),
                            "the private key usage period must end after it begins, and no later than the validity"),
            warning("key-use.document-signer", part12("4.1"))
                    .requires(
                            c -> c.kind() != CertificateKind.DOCUMENT_SIGNER
                                    || isUsedAtMost(c.certificate(), DS_KEY_USE),
                            "a DS key should be used for no more than three months"),
            warning("key-use.csca", part12("4.1"))
                    .requires(
                            c -> !c.kind().isCsca() || isUsedAtMost(c.certificate(), CSCA_KEY_USE),
                            "a CSCA key should be used for no more than five years"),
            error("issuer.covers-validity", part12("4.1"))
                    .reports(c -> c.issuer()
                            .map(issuer -> issuer.validity().notAfter())
                            .filter(end -> !c.kind().isCsca()
                                    && c.certificate().validity().notAfter().isAfter(end))
                            .map(end -> "the validity must not go beyond the CSCA's, which ends on " + end)),
            error("issuer.other-key", part12("4.1"))
                    .requires(
                            c -> c.issuer()
                                    .filter(issuer ->
                                            issuer.key().equals(c.certificate().key()))
                                    .isEmpty(),
                            "the subject's key must not be the CSCA's own"));

    private CertificateRules() {}

    private static boolean isInOrder(Interval interval) {
        return interval.notBefore().isBefore(interval.notAfter());
    }

    /** A link may end with the old root, and so before the new key's use does. */
    private static boolean endsInTime(Interval use, Candidate c) {
        return isInOrder(use)
                && (c.kind() == CertificateKind.LINK
                        || !use.notAfter().isAfter(c.certificate().validity().notAfter()));
    }

    private static boolean isUsedAtMost(Certificate certificate, Period longest) {
        return certificate.keyUsagePeriod().stream()
                .allMatch(use -> !use.notAfter()
                        .isAfter(use.notBefore()
                                .atOffset(ZoneOffset.UTC)
                                .plus(longest)
                                .toInstant()));
    }
}

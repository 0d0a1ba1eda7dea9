package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.internal.CrlFields;
import org.chancery.icao.x509.internal.ExtensionList;

/** The CRL profile (Doc 9303 Part 12, 7.1.4). */
final class CrlRules {
    /** A CRL under lint. */
    record Listed(Crl crl, CrlFields fields, ExtensionList extensions) {}

    private static final String PROFILE = part12("7.1.4");
    private static final int LONGEST_NUMBER = 20;
    private static final Duration LONGEST_INTERVAL = Duration.ofDays(90);

    private static final Map<ASN1ObjectIdentifier, String> FORBIDDEN = Map.of(
            Extension.deltaCRLIndicator, "deltaCRLIndicator",
            Extension.issuingDistributionPoint, "issuingDistributionPoint",
            Extension.freshestCRL, "freshestCRL");
    private static final Map<ASN1ObjectIdentifier, String> FORBIDDEN_IN_ENTRIES = Map.of(
            Extension.reasonCode, "reasonCode",
            Extension.instructionCode, "holdInstructionCode",
            Extension.invalidityDate, "invalidityDate",
            Extension.certificateIssuer, "certificateIssuer");

    static final List<Rule<Listed>> RULES = List.of(
            error("crl.version", PROFILE).requires(l -> l.fields().version() == 2, "the version must be 2"),
            error("crl.same-algorithm", PROFILE)
                    .requires(
                            l -> Arrays.equals(
                                    l.fields().algorithm().encoded(),
                                    Der.of(l.fields().envelope().algorithm())),
                            "the signature algorithms inside and outside the signed part must be identical"),
            error("crl.next-update", PROFILE)
                    .requires(
                            l -> l.crl()
                                    .nextUpdate()
                                    .filter(l.crl().thisUpdate()::isBefore)
                                    .isPresent(),
                            "nextUpdate must be present, and after thisUpdate"),
            warning("crl.interval", part12("4.1.5"))
                    .requires(
                            l -> l.crl()
                                    .nextUpdate()
                                    .filter(l.crl().thisUpdate().plus(LONGEST_INTERVAL)::isBefore)
                                    .isEmpty(),
                            "nextUpdate is more than 90 days away, though a CRL is due at least that often"),
            error("crl.no-empty-list", PROFILE)
                    .requires(
                            l -> l.fields().revoked().isEmpty()
                                    || !l.crl().entries().isEmpty(),
                            "the list of revoked certificates must be left out when it is empty"),
            error("crl.authority-key-id", PROFILE)
                    .requires(
                            l -> l.crl().authorityKeyIdentifier().isPresent(),
                            "a CRL must have an AuthorityKeyIdentifier with a key identifier"),
            error("crl.number", PROFILE)
                    .requires(
                            l -> l.crl()
                                    .number()
                                    .filter(number ->
                                            number.signum() >= 0 && number.toByteArray().length <= LONGEST_NUMBER)
                                    .isPresent(),
                            "a CRL must have a number that is not negative and not longer than 20 bytes"),
            error("crl.extension-forbidden", PROFILE).reports(l -> ExtensionTable.forbidden(l.extensions(), FORBIDDEN)),
            error("crl.extension-not-critical", PROFILE)
                    .reports(l -> l.extensions().critical().stream()
                            .filter(id -> !FORBIDDEN.containsKey(id))
                            .findFirst()
                            .map(id -> "extension " + id + " must not be critical")),
            error("crl.entry-extension-forbidden", PROFILE)
                    .reports(l -> l.fields().entries().stream()
                            .map(entry -> ExtensionList.of(entry.extensions()))
                            .flatMap(extensions -> ExtensionTable.forbidden(extensions, FORBIDDEN_IN_ENTRIES).stream())
                            .findFirst()));

    private CrlRules() {}
}

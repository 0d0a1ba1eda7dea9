package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.misc.MiscObjectIdentifiers;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.internal.ExtensionList;

/** Which extensions each kind of certificate has, and which of them are critical (Doc 9303 Part 12, Table 6). */
final class ExtensionTable {
    private static final String TABLE = part12("7.1.1, Table 6");

    /** The presence is m (mandatory), o (optional) or x (forbidden), for root, link, DS and list signers. */
    record Row(String rule, String title, ASN1ObjectIdentifier id, String presence, boolean critical) {
        char presence(CertificateKind kind) {
            return presence.charAt(
                    switch (kind) {
                        case ROOT -> 0;
                        case LINK -> 1;
                        case DOCUMENT_SIGNER -> 2;
                        case MASTER_LIST_SIGNER, DEVIATION_LIST_SIGNER -> 3;
                    });
        }

        private Stream<Rule<Candidate>> rules() {
            Rule<Candidate> present = error(rule + ".presence", TABLE).reports(this::wrongPresence);
            Rule<Candidate> criticality = error(rule + ".criticality", TABLE)
                    .requires(
                            c -> presence(c.kind()) == 'x'
                                    || c.extensions().find(id).stream().allMatch(entry -> entry.critical() == critical),
                            title + (critical ? " must be critical" : " must not be critical"));
            return Stream.of(present, criticality);
        }

        private Optional<String> wrongPresence(Candidate c) {
            boolean present = c.extensions().has(id);
            if (presence(c.kind()) != (present ? 'x' : 'm')) {
                return Optional.empty();
            }
            return Optional.of("a " + c.kind() + " certificate must " + (present ? "not have " : "have ") + title);
        }
    }

    static final List<Row> ROWS = List.of(
            new Row("authority-key-id", "AuthorityKeyIdentifier", Extension.authorityKeyIdentifier, "ommm", false),
            new Row("subject-key-id", "SubjectKeyIdentifier", Extension.subjectKeyIdentifier, "mmoo", false),
            new Row("key-usage", "KeyUsage", Extension.keyUsage, "mmmm", true),
            new Row("key-use", "PrivateKeyUsagePeriod", Extension.privateKeyUsagePeriod, "mmmo", false),
            new Row("subject-alt-name", "SubjectAltName", Extension.subjectAlternativeName, "mmmm", false),
            new Row("issuer-alt-name", "IssuerAltName", Extension.issuerAlternativeName, "mmmm", false),
            new Row("basic-constraints", "BasicConstraints", Extension.basicConstraints, "mmxx", true),
            new Row("ext-key-usage", "ExtKeyUsage", Extension.extendedKeyUsage, "xxxm", true),
            new Row("distribution-points", "CRLDistributionPoints", Extension.cRLDistributionPoints, "mmmm", false),
            new Row("name-change", "NameChange", IcaoIdentifiers.NAME_CHANGE, "ooxx", false),
            new Row("document-type", "DocumentType", IcaoIdentifiers.DOCUMENT_TYPE, "xxmx", false));

    private static final Map<ASN1ObjectIdentifier, String> FORBIDDEN = Map.of(
            Extension.policyMappings, "PolicyMappings",
            Extension.nameConstraints, "NameConstraints",
            Extension.policyConstraints, "PolicyConstraints",
            Extension.inhibitAnyPolicy, "InhibitAnyPolicy",
            Extension.freshestCRL, "FreshestCRL",
            Extension.subjectDirectoryAttributes, "SubjectDirectoryAttributes",
            MiscObjectIdentifiers.netscapeCertType, "the Netscape certificate type");

    private static final List<Rule<Candidate>> OTHER_EXTENSIONS = List.of(
            error("extension.forbidden", TABLE).reports(c -> forbidden(c.extensions(), FORBIDDEN)),
            error("extension.not-critical", TABLE)
                    .reports(c -> c.extensions().critical().stream()
                            .filter(id -> !FORBIDDEN.containsKey(id)
                                    && ROWS.stream().noneMatch(row -> row.id().equals(id)))
                            .findFirst()
                            .map(id -> "extension " + id + " must not be critical")));

    static final List<Rule<Candidate>> RULES = Stream.concat(
                    ROWS.stream().flatMap(Row::rules), OTHER_EXTENSIONS.stream())
            .toList();

    private ExtensionTable() {}

    static Optional<String> forbidden(ExtensionList extensions, Map<ASN1ObjectIdentifier, String> titles) {
        return extensions.entries().stream()
                .flatMap(entry -> Stream.ofNullable(titles.get(entry.id())))
                .reduce((first, second) -> first + ", " + second)
                .map(found -> found + " must not be used");
    }
}

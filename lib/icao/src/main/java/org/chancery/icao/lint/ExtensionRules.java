package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.internal.ExtensionValues;

/** What the extensions hold. Comparing with the one right encoding checks the value and its DER at once. */
final class ExtensionRules {
    private static final String TABLE = part12("7.1.1, Table 6");
    private static final byte[] CSCA_USAGE = Der.of(new KeyUsage(KeyUsage.keyCertSign | KeyUsage.cRLSign));
    private static final byte[] SIGNER_USAGE = Der.of(new KeyUsage(KeyUsage.digitalSignature));

    static final List<Rule<Candidate>> RULES = List.of(
            error("extension.der", part12("7")).reports(ExtensionRules::departureFromDer),
            error("authority-key-id.value", TABLE)
                    .requires(
                            c -> c.ifPresent(
                                    Extension.authorityKeyIdentifier,
                                    value -> ExtensionValues.authorityKeyIdentifier(value)
                                            .isPresent()),
                            "AuthorityKeyIdentifier must hold a key identifier"),
            error("subject-key-id.value", TABLE)
                    .requires(
                            c -> c.ifPresent(Extension.subjectKeyIdentifier, value -> value.octets().length > 0),
                            "SubjectKeyIdentifier must not be empty"),
            error("key-usage.value", TABLE)
                    .requires(
                            c -> c.ifPresent(
                                    Extension.keyUsage,
                                    value -> Arrays.equals(
                                            value.encoded(), c.kind().isCsca() ? CSCA_USAGE : SIGNER_USAGE)),
                            c -> "KeyUsage must be exactly "
                                    + (c.kind().isCsca() ? "keyCertSign and cRLSign" : "digitalSignature")
                                    + ", with no trailing zero bits"),
            error("key-use.value", TABLE)
                    .requires(
                            c -> c.ifPresent(Extension.privateKeyUsagePeriod, ExtensionRules::isUsagePeriod),
                            "PrivateKeyUsagePeriod must have a start or an end, each as YYYYMMDDHHMMSSZ"),
            error("basic-constraints.ca", TABLE)
                    .requires(
                            c -> constraints(c).stream().allMatch(ExtensionValues.BasicConstraints::ca),
                            "BasicConstraints must have cA true"),
            error("basic-constraints.path-length", TABLE)
                    .requires(
                            c -> constraints(c).stream()
                                    .allMatch(value -> value.pathLength().equals(Optional.of(0))),
                            "BasicConstraints must have a path length of 0"),
            error("ext-key-usage.value", part12("7.1.1.3"))
                    .requires(ExtensionRules::hasItsPurpose, c -> "ExtKeyUsage must name the purpose of a " + c.kind()),
            error("distribution-points.url", part12("7.1.1.4"))
                    .requires(
                            c -> c.ifPresent(Extension.cRLDistributionPoints, ExtensionRules::hasAdmittedUrls),
                            "there must be at least one CRL URL, and each must be ldap, http or https"),
            error("distribution-points.name-only", TABLE)
                    .requires(
                            c -> c.ifPresent(Extension.cRLDistributionPoints, ExtensionRules::hasNamesOnly),
                            "a distribution point must have neither reasons nor cRLIssuer"),
            error("name-change.value", part12("7.1.1.5"))
                    .requires(
                            c -> c.ifPresent(IcaoIdentifiers.NAME_CHANGE, value -> value.tag() == Tag.NULL),
                            "the value of NameChange must be NULL"),
            error("name-change.required", part12("7.1.1.5"))
                    .requires(
                            c -> c.kind() != CertificateKind.LINK
                                    || c.certificate()
                                            .subject()
                                            .equals(c.certificate().issuer())
                                    || c.extensions().has(IcaoIdentifiers.NAME_CHANGE),
                            "a link that changes the CSCA's name must have NameChange"),
            error("document-type.value", part12("7.1.1.6"))
                    .requires(
                            c -> c.ifPresent(IcaoIdentifiers.DOCUMENT_TYPE, ExtensionRules::isDocumentTypeList),
                            "DocumentType must be version 0 and one set of MRZ document codes, each of one or two"
                                    + " capitals without fillers, such as P or PP"));

    private ExtensionRules() {}

    private static Optional<String> departureFromDer(Candidate c) {
        return ExtensionTable.ROWS.stream()
                .flatMap(row -> c
                        .extensions()
                        .read(row.id(), Der::departure)
                        .flatMap(departure -> departure.map(text -> row.title() + " is not DER: " + text))
                        .stream())
                .findFirst();
    }

    private static boolean isUsagePeriod(Element value) {
        var period = ExtensionValues.usagePeriod(value);
        return (period.notBefore().isPresent() || period.notAfter().isPresent())
                && value.children().stream().allMatch(time -> time.text().matches("\\d{14}Z"));
    }

    private static Optional<ExtensionValues.BasicConstraints> constraints(Candidate c) {
        return c.kind().isCsca()
                ? c.extensions().value(Extension.basicConstraints).map(ExtensionValues::basicConstraints)
                : Optional.empty();
    }

    private static boolean hasItsPurpose(Candidate c) {
        return c.ifPresent(Extension.extendedKeyUsage, value -> switch (c.kind()) {
            case MASTER_LIST_SIGNER -> ExtensionValues.purposes(value).contains(IcaoIdentifiers.MASTER_LIST_SIGNER);
            case DEVIATION_LIST_SIGNER ->
                ExtensionValues.purposes(value).contains(IcaoIdentifiers.DEVIATION_LIST_SIGNER);
            case ROOT, LINK, DOCUMENT_SIGNER -> true;
        });
    }

    private static boolean hasAdmittedUrls(Element points) {
        List<String> urls = ExtensionValues.distributionPoints(points);
        return !urls.isEmpty() && urls.stream().allMatch(url -> url.matches("(?i)(ldap|https?)://.+"));
    }

    private static boolean hasNamesOnly(Element points) {
        return points.children().stream()
                .flatMap(point -> point.children().stream())
                .allMatch(field -> field.tag() == Tag.constructed(0));
    }

    private static boolean isDocumentTypeList(Element value) {
        Fields fields = value.fields();
        int version = fields.next().smallInteger();
        List<Element> codes = fields.next(Tag.SET).children();
        fields.end();
        return version == 0
                && !codes.isEmpty()
                && codes.stream()
                        .allMatch(code -> code.tag() == Tag.PRINTABLE_STRING
                                && code.text().matches("[A-Z][A-Z0-9]?"));
    }
}

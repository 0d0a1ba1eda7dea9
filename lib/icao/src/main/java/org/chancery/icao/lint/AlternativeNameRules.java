package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.mrz.States;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Name;
import org.chancery.icao.x509.internal.ExtensionValues;

/** What the subject's and the issuer's alternative names hold. */
final class AlternativeNameRules {
    private static final String SECTION = part12("7.1.1.2");
    private static final Set<ASN1ObjectIdentifier> STATE_ATTRIBUTES = Set.of(BCStyle.L, BCStyle.ST);
    private static final Set<Integer> CONTACTS =
            Set.of(ExtensionValues.EMAIL, ExtensionValues.DNS_NAME, ExtensionValues.URI);

    static final List<Rule<Candidate>> RULES = List.of(
            error("alt-name.state-code", SECTION)
                    .reports(c -> lacking(c, names -> stateCode(names).isPresent())
                            .map(title -> title
                                    + " must hold a directory name with only L, the MRZ state code, and perhaps ST")),
            error("alt-name.state-of-country", SECTION)
                    .reports(c -> lacking(c, names -> stateCode(names).stream().allMatch(code -> isOfCountry(code, c)))
                            .map(title -> "the state code in " + title + " must be the MRZ code of the country "
                                    + c.certificate().issuer().country().orElse("in the name"))),
            warning("alt-name.contact", SECTION)
                    .reports(c -> lacking(
                                    c,
                                    names -> names.children().stream().anyMatch(name -> CONTACTS.contains(name.tag())))
                            .map(title -> title + " should hold an e-mail address, a host name or a URL")),
            error("alt-name.same-in-root", SECTION)
                    .requires(
                            c -> c.kind() != CertificateKind.ROOT || hasTheSameNames(c),
                            "in a root, SubjectAltName and IssuerAltName must be identical"));

    private AlternativeNameRules() {}

    /** The titles of those of the two extensions that are present and fall short. */
    private static Optional<String> lacking(Candidate c, Predicate<Element> holds) {
        return Stream.of(
                        c.ifPresent(Extension.subjectAlternativeName, holds) ? "" : "SubjectAltName",
                        c.ifPresent(Extension.issuerAlternativeName, holds) ? "" : "IssuerAltName")
                .filter(title -> !title.isEmpty())
                .reduce((first, second) -> first + " and " + second);
    }

    private static Optional<String> stateCode(Element names) {
        return ExtensionValues.names(names, ExtensionValues.DIRECTORY_NAME).stream()
                .map(name -> Name.read(name.only().encoded()))
                .filter(name -> name.attributes().stream().allMatch(part -> STATE_ATTRIBUTES.contains(part.type())))
                .flatMap(name -> name.first(BCStyle.L).stream())
                .findFirst();
    }

    /** Most organizations have an MRZ code but no country code, so any country will do for them. */
    private static boolean isOfCountry(String code, Candidate c) {
        Optional<String> country = States.country(code);
        return States.issuer(code).equals(Optional.of(code.replace("<", "")))
                && (country.isEmpty() || country.equals(c.certificate().issuer().country()));
    }

    private static boolean hasTheSameNames(Candidate c) {
        return c.ifPresent(
                Extension.subjectAlternativeName,
                subject -> c.ifPresent(
                        Extension.issuerAlternativeName, issuer -> Arrays.equals(subject.encoded(), issuer.encoded())));
    }
}

package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;

import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1PrintableString;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.x509.Name;
import org.chancery.icao.x509.internal.ExtensionList;

/** How elements, times, names and extensions are written, in whatever object they stand. */
final class EncodingRules {
    static final List<Rule<Element>> DER = derAround(List.of());

    static final List<Rule<Element>> TIME = List.of(error("time.encoding", part12("7.1.1"))
            .requires(
                    time -> Arrays.equals(time.encoded(), Times.encode(Times.read(time))),
                    time -> "the time " + time.text()
                            + " must be UTCTime through 2049 and GeneralizedTime after, to the second and in UTC"));

    static final List<Rule<Name>> NAME = List.of(
            error("name.country", part12("7.1.1.1"))
                    .requires(
                            name -> name.first(BCStyle.C).orElse("").matches("[A-Z]{2}"),
                            "the name must have a country of two upper-case letters"),
            error("name.common-name", part12("7.1.1.1"))
                    .requires(name -> !name.commonName().orElse("").isBlank(), "the name must have a common name"),
            error("name.string-type", part12("7.1.1"))
                    .reports(name -> name.attributes().stream()
                            .filter(attribute -> !hasAdmittedType(attribute))
                            .findFirst()
                            .map(attribute -> attribute + " has the wrong string type: country and serial number are"
                                    + " PrintableString, and other text PrintableString or UTF8String")));

    static final List<Rule<ExtensionList>> EXTENSIONS = List.of(
            error("extension.unique", "RFC 5280 §4.2")
                    .requires(
                            list -> list.entries().stream()
                                            .map(ExtensionList.Entry::id)
                                            .distinct()
                                            .count()
                                    == list.entries().size(),
                            "an extension occurs more than once"),
            error("extension.default-value", part12("7.1.1"))
                    .reports(list -> list.entries().stream()
                            .filter(ExtensionList.Entry::spellsDefault)
                            .findFirst()
                            .map(entry -> "extension " + entry.id() + " spells out the default, not critical")));

    private EncodingRules() {}

    /** For an object with parts that must be copied byte for byte, and so are not its own faults. */
    static List<Rule<Element>> derAround(List<byte[]> copied) {
        return List.of(error("encoding.der", "Doc 9303-12 §7, §9.1; Doc 9303-10 §4.6.2")
                .reports(element -> Der.departure(element, copied).map(departure -> "not DER: " + departure)));
    }

    private static boolean hasAdmittedType(Name.Attribute attribute) {
        if (attribute.type().equals(BCStyle.EmailAddress) || attribute.type().equals(BCStyle.DC)) {
            // These are IA5String by definition, not DirectoryString.
            return true;
        }
        if (attribute.tag() == Tag.PRINTABLE_STRING) {
            return ASN1PrintableString.isPrintableString(attribute.text());
        }
        return attribute.tag() == Tag.UTF8_STRING
                && !attribute.type().equals(BCStyle.C)
                && !attribute.type().equals(BCStyle.SERIALNUMBER);
    }
}

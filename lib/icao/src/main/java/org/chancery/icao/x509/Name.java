package org.chancery.icao.x509;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.x509.internal.ExtensionValues;
import org.jspecify.annotations.Nullable;

/**
 * A distinguished name, with its bytes. Two are equal if they have the same attributes, whatever their string types,
 * letter case, spacing and order: states vary all of these between a certificate and what refers to it.
 */
public final class Name {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final byte[] encoded;
    private final List<Attribute> attributes;
    private volatile @Nullable String canonical;

    /** The tag is that of the ASN.1 string type. */
    public record Attribute(ASN1ObjectIdentifier type, int tag, String text) {
        private String comparable() {
            String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            return type + "=" + SPACES.matcher(folded.strip()).replaceAll(" ");
        }

        private static Attribute of(Element attribute) {
            Fields fields = attribute.fields();
            ASN1ObjectIdentifier type = fields.next().oid();
            Element value = fields.next();
            fields.end();
            return new Attribute(type, value.tag(), value.text());
        }

        @Override
        public String toString() {
            return Objects.requireNonNullElse(BCStyle.INSTANCE.oidToDisplayName(type), type.getId()) + "=" + text;
        }
    }

    Name(Element name) {
        var found = new ArrayList<Attribute>();
        for (Element relative : name.expect(Tag.SEQUENCE).children()) {
            found.addAll(attributesOf(relative));
        }
        encoded = name.encoded();
        attributes = List.copyOf(found);
    }

    /** A malformed part stays in the name as its bytes, under no string type, which lint reports. */
    private static List<Attribute> attributesOf(Element relative) {
        try {
            return relative.expect(Tag.SET).children().stream()
                    .map(Attribute::of)
                    .toList();
        } catch (MalformedException e) {
            return List.of(new Attribute(BCStyle.NAME, 0, "#" + HexFormat.of().formatHex(relative.encoded())));
        }
    }

    public static Name read(byte[] encoded) {
        return new Name(Element.of(encoded));
    }

    /** The directory names among alternative names. */
    static List<Name> among(Element generalNames) {
        return ExtensionValues.names(generalNames, ExtensionValues.DIRECTORY_NAME).stream()
                .map(name -> new Name(name.only()))
                .toList();
    }

    public byte[] encoded() {
        return encoded.clone();
    }

    public List<Attribute> attributes() {
        return attributes;
    }

    public Optional<String> first(ASN1ObjectIdentifier type) {
        return attributes.stream()
                .filter(attribute -> attribute.type().equals(type))
                .map(Attribute::text)
                .findFirst();
    }

    /**
     * In upper case, however it is written. A name with two different countries has none: order does not count in a
     * name, so it would be one state's in a CSCA's certificate and the other's in what that CSCA issues.
     */
    public Optional<String> country() {
        List<String> countries = attributes.stream()
                .filter(attribute -> attribute.type().equals(BCStyle.C))
                .map(attribute -> attribute.text().toUpperCase(Locale.ROOT))
                .distinct()
                .toList();
        return countries.size() == 1 ? Optional.of(countries.getFirst()) : Optional.empty();
    }

    public Optional<String> commonName() {
        return first(BCStyle.CN);
    }

    /** A text that is the same for equal names, and for no others. */
    public String canonical() {
        String text = canonical;
        if (text == null) {
            text = attributes.stream().map(Attribute::comparable).sorted().collect(joining("\n"));
            canonical = text;
        }
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name
                && (attributes.equals(name.attributes) || canonical().equals(name.canonical()));
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    /** In the order of the encoding, such as {@code C=UT, O=Utopia, CN=CSCA Utopia}. */
    @Override
    public String toString() {
        return attributes.stream().map(Attribute::toString).collect(joining(", "));
    }
}

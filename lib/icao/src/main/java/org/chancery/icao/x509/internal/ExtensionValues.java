package org.chancery.icao.x509.internal;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;

/** Readers for the values of the extensions in Doc 9303 Part 12, Table 6. Each throws on a malformed value. */
public final class ExtensionValues {
    public static final int DIGITAL_SIGNATURE = 0;
    public static final int KEY_CERT_SIGN = 5;

    // The choices of GeneralName.
    public static final int EMAIL = Tag.primitive(1);
    public static final int DNS_NAME = Tag.primitive(2);
    public static final int DIRECTORY_NAME = Tag.constructed(4);
    public static final int URI = Tag.primitive(6);

    private ExtensionValues() {}

    public record BasicConstraints(boolean ca, Optional<Integer> pathLength) {}

    public record UsagePeriod(Optional<Instant> notBefore, Optional<Instant> notAfter) {}

    public static Optional<byte[]> authorityKeyIdentifier(Element value) {
        return value.fields().optional(Tag.primitive(0)).map(Element::content);
    }

    public static BitSet keyUsage(Element value) {
        byte[] content = value.expect(Tag.BIT_STRING).content();
        var usage = new BitSet();
        for (int bit = 0; bit < (content.length - 1) * Byte.SIZE; bit++) {
            usage.set(bit, (content[1 + bit / Byte.SIZE] & (0x80 >> (bit % Byte.SIZE))) != 0);
        }
        return usage;
    }

    public static BasicConstraints basicConstraints(Element value) {
        Fields fields = value.fields();
        return new BasicConstraints(
                fields.optional(Tag.BOOLEAN).map(Element::bool).orElse(false),
                fields.optional(Tag.INTEGER).map(Element::smallInteger));
    }

    public static UsagePeriod usagePeriod(Element value) {
        Fields fields = value.fields();
        var period = new UsagePeriod(
                fields.optional(Tag.primitive(0)).map(Times::readGeneralized),
                fields.optional(Tag.primitive(1)).map(Times::readGeneralized));
        fields.end();
        return period;
    }

    public static List<ASN1ObjectIdentifier> purposes(Element value) {
        return value.expect(Tag.SEQUENCE).children().stream().map(Element::oid).toList();
    }

    /** The alternative names of one choice. */
    public static List<Element> names(Element value, int choice) {
        return value.children().stream().filter(name -> name.tag() == choice).toList();
    }

    public static List<String> distributionPoints(Element value) {
        var urls = new ArrayList<String>();
        for (Element point : value.expect(Tag.SEQUENCE).children()) {
            point.fields()
                    .optional(Tag.constructed(0))
                    .map(Element::only)
                    .ifPresent(name -> names(name, URI).forEach(url -> urls.add(url.text())));
        }
        return List.copyOf(urls);
    }

    /** Also reads the variants that wrap each code in a SET of its own. */
    public static List<String> documentTypes(Element value) {
        if (value.isConstructed()) {
            return value.children().stream()
                    .flatMap(member -> documentTypes(member).stream())
                    .toList();
        }
        return value.tag() == Tag.INTEGER ? List.of() : List.of(value.text());
    }
}

package org.chancery.icao.signing;

import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1PrintableString;
import org.bouncycastle.asn1.DERPrintableString;
import org.bouncycastle.asn1.DERUTF8String;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.x509.Name;
import org.jspecify.annotations.Nullable;

/** What a distinguished name is made of. The country has two letters, such as {@code UT}. */
public record NameParts(
        String country,
        @Nullable String organization,
        @Nullable String unit,
        String commonName,
        @Nullable String serialNumber) {
    // RFC 5280, Appendix A.1.
    private static final int LONGEST = 64;

    public NameParts {
        if (!country.matches("[A-Z]{2}")) {
            throw new IllegalArgumentException("A name's country is two upper-case letters, such as UT");
        }
        requireText("organization", organization);
        requireText("unit", unit);
        requireText("common name", commonName);
        requireText("serial number", serialNumber);
        if (serialNumber != null && !ASN1PrintableString.isPrintableString(serialNumber)) {
            throw new IllegalArgumentException(
                    "A name's serial number holds only A-Z, a-z, digits, spaces and '()+,-./:=?");
        }
    }

    public NameParts(String country, @Nullable String organization, String commonName) {
        this(country, organization, null, commonName, null);
    }

    private static void requireText(String part, @Nullable String text) {
        if (text == null) {
            return;
        }
        if (text.isBlank() || text.codePointCount(0, text.length()) > LONGEST) {
            throw new IllegalArgumentException("A name's " + part + " has 1 to " + LONGEST + " characters");
        }
        if (text.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw new IllegalArgumentException("A name's " + part + " holds a character that is not text");
        }
    }

    /** The same parts always give the same bytes. */
    public Name toName() {
        var name = new X500NameBuilder().addRDN(BCStyle.C, new DERPrintableString(country));
        addText(name, BCStyle.O, organization);
        addText(name, BCStyle.OU, unit);
        if (serialNumber != null) {
            name.addRDN(BCStyle.SERIALNUMBER, new DERPrintableString(serialNumber));
        }
        addText(name, BCStyle.CN, commonName);
        return Name.read(Der.of(name.build()));
    }

    private static void addText(X500NameBuilder name, ASN1ObjectIdentifier type, @Nullable String text) {
        if (text != null) {
            name.addRDN(type, new DERUTF8String(text));
        }
    }
}

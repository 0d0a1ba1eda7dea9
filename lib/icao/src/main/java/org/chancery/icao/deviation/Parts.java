package org.chancery.icao.deviation;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;

/** What the parameter of a deviation can point at, by the names and numbers of Doc 9303 Part 12, 10.2. */
enum Parts {
    NONE(""),
    /** An extension is named by its object identifier instead. */
    CERTIFICATE_FIELDS(
            "generic version serialNumber signature issuer validity subject subjectPublicKeyInfo issuerUniqueID subjectUniqueID"),
    FILES("- DG1 DG2 DG3 DG4 DG5 DG6 DG7 DG8 DG9 DG10 DG11 DG12 DG13 DG14 DG15 DG16 - - - EF.SOD EF.COM"),
    MRZ_FIELDS(
            "generic documentCode issuingState personName documentNumber nationality dateOfBirth sex dateOfExpiry optionalData");

    private static final String UNUSED = "-";

    /** Each stands at the place of its number. */
    private final String names;

    Parts(String names) {
        this.names = names;
    }

    /** Empty for a parameter that means nothing here. */
    Optional<String> read(Element parameter) {
        if (this == CERTIFICATE_FIELDS && parameter.tag() == Tag.OID) {
            return Optional.of(parameter.oid().getId());
        }
        if (this == NONE || parameter.tag() != Tag.INTEGER) {
            return Optional.empty();
        }
        return IntStream.range(0, all().size())
                .filter(number -> BigInteger.valueOf(number).equals(parameter.integer()))
                .mapToObj(all()::get)
                .filter(name -> !name.equals(UNUSED))
                .findFirst();
    }

    /** The standard's own spelling, or an {@link IllegalArgumentException} with the names that there are. */
    String named(String name) {
        if (this == NONE) {
            throw new IllegalArgumentException("This type of deviation names no part");
        }
        if (this == CERTIFICATE_FIELDS && ASN1ObjectIdentifier.tryFromID(name) != null) {
            return name;
        }
        List<String> used = all().stream().filter(each -> !each.equals(UNUSED)).toList();
        String orExtension = this == CERTIFICATE_FIELDS ? ", or an extension's object identifier" : "";
        return used.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The part at fault is one of " + used + orExtension));
    }

    byte[] encoded(String name) {
        int number = all().indexOf(named(name));
        return number < 0 ? Der.of(new ASN1ObjectIdentifier(name)) : Der.integer(number);
    }

    private List<String> all() {
        return List.of(names.split(" "));
    }
}

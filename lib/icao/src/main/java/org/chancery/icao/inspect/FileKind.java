package org.chancery.icao.inspect;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.IcaoIdentifiers;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.lds.ElementaryFile;

/** What a file is. */
public enum FileKind {
    CERTIFICATE("certificate"),
    CSR("certificate request"),
    CRL("certificate revocation list"),
    MASTER_LIST("master list"),
    DEVIATION_LIST("deviation list"),
    LDIF("PKD download"),
    SOD("document security object (EF.SOD)"),
    /** Also EF.COM and EF.CardAccess. */
    DATA_GROUP("chip file"),
    CMS("CMS signed message");

    private final String words;

    FileKind(String words) {
        this.words = words;
    }

    /** Goes by the outline alone, so that the reader of that kind can say what is wrong with a damaged one. */
    static FileKind of(byte[] object) {
        return MalformedException.within(
                "Not a certificate, request, CRL, signed list, LDIF or chip file, or a damaged one",
                () -> outline(Element.atStartOf(object))
                        .orElseThrow(() -> new MalformedException("its structure is none of theirs")));
    }

    /** For people. */
    public String words() {
        return words;
    }

    /** For scripts, such as {@code masterlist}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace("_", "");
    }

    private static Optional<FileKind> outline(Element whole) {
        if (whole.tag() != Tag.SEQUENCE) {
            return ElementaryFile.ofTag(whole.tag()).map(file -> file == ElementaryFile.SOD ? SOD : DATA_GROUP);
        }
        Fields fields = whole.fields();
        Element first = fields.next();
        return switch (first.tag()) {
            case Tag.OID -> Optional.of(signedData(fields.next().only().fields()));
            case Tag.SEQUENCE -> toBeSigned(first.children());
            default -> Optional.empty();
        };
    }

    private static FileKind signedData(Fields fields) {
        fields.next(Tag.INTEGER);
        fields.next(Tag.SET);
        ASN1ObjectIdentifier type = fields.next().fields().next().oid();
        if (type.equals(IcaoIdentifiers.MASTER_LIST)) {
            return MASTER_LIST;
        }
        if (type.equals(IcaoIdentifiers.DEVIATION_LIST)) {
            return DEVIATION_LIST;
        }
        return type.equals(IcaoIdentifiers.SECURITY_OBJECT) ? SOD : CMS;
    }

    /** Only a CRL has a bare time among its fields; a certificate has six or more, and a request three or four. */
    private static Optional<FileKind> toBeSigned(List<Element> fields) {
        if (fields.stream().anyMatch(field -> field.tag() == Tag.UTC_TIME || field.tag() == Tag.GENERALIZED_TIME)) {
            return Optional.of(CRL);
        }
        return fields.size() < 3 ? Optional.empty() : Optional.of(fields.size() > 4 ? CERTIFICATE : CSR);
    }
}

package org.chancery.icao.asn1;

import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;

/** What a file or an object is, and so which reader it is meant for. */
public enum ObjectKind {
    CERTIFICATE("certificate", "certificate"),
    REQUEST("csr", "certificate request"),
    CRL("crl", "certificate revocation list"),
    MASTER_LIST("masterlist", "master list"),
    DEVIATION_LIST("deviationlist", "deviation list"),
    SECURITY_OBJECT("sod", "document security object (EF.SOD)"),
    /** CMS signed data with any other content. */
    SIGNED_DATA("cms", "CMS signed message"),
    /** Also EF.COM and EF.CardAccess. */
    DATA_GROUP("datagroup", "chip file"),
    LDIF("ldif", "PKD download");

    private static final int MOST_REQUEST_FIELDS = 4;

    private final String code;
    private final String words;

    ObjectKind(String code, String words) {
        this.code = code;
        this.words = words;
    }

    /** For people. */
    public String words() {
        return words;
    }

    /** For scripts, such as {@code masterlist}. */
    @Override
    public String toString() {
        return code;
    }

    /**
     * Recognizes a signed object, without any PEM armour, by its outline alone. Empty for anything else.
     *
     * @throws MalformedException if they start like one and are damaged
     */
    public static Optional<ObjectKind> of(byte[] object) {
        if (object.length < 2) {
            return Optional.empty();
        }
        // Each is longer than 127 bytes, so its second byte is no ASCII, and no text is mistaken for one.
        boolean longForm = object[1] < 0;
        if (longForm && object[0] == Tag.EF_SOD) {
            return Optional.of(SECURITY_OBJECT);
        }
        if (!longForm || object[0] != Tag.SEQUENCE) {
            return Optional.empty();
        }
        return MalformedException.within(
                "Damaged ASN.1", () -> ofSequence(Element.atStartOf(object).fields()));
    }

    private static Optional<ObjectKind> ofSequence(Fields fields) {
        Element first = fields.next();
        if (first.tag() == Tag.OID && first.oid().equals(CMSObjectIdentifiers.signedData)) {
            return Optional.of(ofSignedData(fields.next().only().fields()));
        }
        boolean signed = first.tag() == Tag.SEQUENCE
                && fields.optional(Tag.SEQUENCE).isPresent()
                && fields.optional(Tag.BIT_STRING).isPresent();
        return signed ? Optional.of(ofBody(first.children())) : Optional.empty();
    }

    private static ObjectKind ofSignedData(Fields fields) {
        fields.next(Tag.INTEGER);
        fields.next(Tag.SET);
        ASN1ObjectIdentifier type = fields.next().fields().next().oid();
        if (type.equals(IcaoIdentifiers.MASTER_LIST)) {
            return MASTER_LIST;
        }
        if (type.equals(IcaoIdentifiers.DEVIATION_LIST)) {
            return DEVIATION_LIST;
        }
        return IcaoIdentifiers.isSecurityObject(type) ? SECURITY_OBJECT : SIGNED_DATA;
    }

    private static ObjectKind ofBody(List<Element> body) {
        if (body.stream().anyMatch(field -> field.tag() == Tag.UTC_TIME || field.tag() == Tag.GENERALIZED_TIME)) {
            return CRL;
        }
        return body.size() <= MOST_REQUEST_FIELDS ? REQUEST : CERTIFICATE;
    }
}

package org.chancery.icao.asn1;

import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Fields;
import org.chancery.icao.asn1.internal.Tag;

/** Which reader an object is meant for, going by its outline alone. */
public enum ObjectKind {
    CERTIFICATE,
    REQUEST,
    CRL,
    MASTER_LIST,
    DEVIATION_LIST,
    SECURITY_OBJECT,
    /** CMS signed data with any other content. */
    SIGNED_DATA;

    private static final int MOST_REQUEST_FIELDS = 4;

    /**
     * Empty if the bytes, without any PEM armour, are none of these.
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

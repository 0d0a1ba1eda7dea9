package org.chancery.icao.asn1.internal;

import org.bouncycastle.asn1.ASN1ObjectIdentifier;

/** ICAO's object identifiers (Doc 9303 Parts 10 and 12). */
public final class IcaoIdentifiers {
    private static final ASN1ObjectIdentifier SECURITY = new ASN1ObjectIdentifier("2.23.136.1.1");

    public static final ASN1ObjectIdentifier SECURITY_OBJECT = SECURITY.branch("1");
    public static final ASN1ObjectIdentifier MASTER_LIST = SECURITY.branch("2");
    public static final ASN1ObjectIdentifier MASTER_LIST_SIGNER = SECURITY.branch("3");
    public static final ASN1ObjectIdentifier NAME_CHANGE = SECURITY.branch("6.1");
    public static final ASN1ObjectIdentifier DOCUMENT_TYPE = SECURITY.branch("6.2");
    public static final ASN1ObjectIdentifier DEVIATION_LIST = SECURITY.branch("7");
    public static final ASN1ObjectIdentifier DEVIATION_LIST_SIGNER = SECURITY.branch("8");

    /** What older DS certificates carry in place of {@link #DOCUMENT_TYPE}. */
    public static final ASN1ObjectIdentifier OLD_DOCUMENT_TYPE = SECURITY.branch("4");

    private static final ASN1ObjectIdentifier OLD_SECURITY_OBJECT = new ASN1ObjectIdentifier("1.3.27.1.1.1");

    private IcaoIdentifiers() {}

    /** Also true of the content type that some Belgian and French documents carry. */
    public static boolean isSecurityObject(ASN1ObjectIdentifier contentType) {
        return contentType.equals(SECURITY_OBJECT) || contentType.equals(OLD_SECURITY_OBJECT);
    }
}

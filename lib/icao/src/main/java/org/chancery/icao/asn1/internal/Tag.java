package org.chancery.icao.asn1.internal;

/** The first byte of an element. */
public final class Tag {
    public static final int BOOLEAN = 0x01;
    public static final int INTEGER = 0x02;
    public static final int BIT_STRING = 0x03;
    public static final int OCTET_STRING = 0x04;
    public static final int NULL = 0x05;
    public static final int OID = 0x06;
    public static final int UTF8_STRING = 0x0C;
    public static final int PRINTABLE_STRING = 0x13;
    public static final int UTC_TIME = 0x17;
    public static final int GENERALIZED_TIME = 0x18;
    static final int UNIVERSAL_STRING = 0x1C;
    static final int BMP_STRING = 0x1E;
    public static final int SEQUENCE = 0x30;
    public static final int SET = 0x31;

    /** Doc 9303 Part 10, 4.6.2. */
    public static final int EF_SOD = 0x77;

    static final int CONSTRUCTED = 0x20;

    private Tag() {}

    /** A context-specific tag around other elements. */
    public static int constructed(int number) {
        return primitive(number) | CONSTRUCTED;
    }

    /** A context-specific tag on a plain value. */
    public static int primitive(int number) {
        return 0x80 | number;
    }
}

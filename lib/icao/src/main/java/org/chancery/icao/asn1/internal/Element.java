package org.chancery.icao.asn1.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.MalformedException;

/**
 * One BER element, as a view of the bytes that it came in. Bouncy Castle's parsers forget those bytes, and refuse some
 * that real states have signed, so they are given only the leaves.
 */
public final class Element {
    private static final int DEEPEST = 40;
    /** An element of two bytes becomes a hundred in memory. This is 300,000 CRL entries, or 8,000 certificates. */
    private static final int MOST_ELEMENTS = 1_000_000;
    /** Of a structure that is no long list, so that comparing each member with each stays quick. */
    private static final int MOST_CHILDREN = 1_000;
    /** Of a key or of parameters, which may hold further encodings that are not counted here. */
    private static final int LARGEST_DECODED = 64 << 10;

    /** A fault takes as long to report as this many elements take to read. */
    private static final int DAMAGE_WEIGHT = 100;

    private static final int LONGEST_INTEGER = 1024;
    private static final int INDEFINITE = 0x80;
    private static final int HIGH_TAG = 0x1F;

    private final byte[] source;
    private final int depth;
    private final int start;
    private final int contentStart;
    private final int contentEnd;
    private final int end;
    /** How many elements were passed to find an indefinite length's end. Set by the constructor. */
    private int passed;

    private Element(byte[] source, int start, int limit, int depth) {
        this.source = source;
        this.start = start;
        this.depth = depth;
        if (depth > DEEPEST) {
            throw fault("is nested more than " + DEEPEST + " levels deep");
        }
        int lengthStart = afterTag(limit);
        int first = octet(lengthStart, limit);
        if (first == INDEFINITE) {
            contentStart = lengthStart + 1;
            contentEnd = endOfContents(limit);
            end = contentEnd + 2;
        } else {
            contentStart = lengthStart + 1 + (first > INDEFINITE ? first - INDEFINITE : 0);
            contentEnd = contentStart + definiteLength(lengthStart, limit);
            end = contentEnd;
        }
    }

    /** The one element that fills the array, which must not change afterwards. */
    public static Element of(byte[] bytes) {
        Element element = atStartOf(bytes);
        if (element.end != bytes.length) {
            throw new MalformedException((bytes.length - element.end) + " bytes follow its end at byte " + element.end);
        }
        return element;
    }

    public static Element atStartOf(byte[] bytes) {
        if (bytes.length == 0) {
            throw new MalformedException("it is empty");
        }
        return new Element(bytes, 0, bytes.length, 0);
    }

    /** Counts down for each element within, as far as they can be read: damage is for whoever reads that part. */
    private int roomLeft(int room) {
        int left = room;
        for (int position = contentStart; isConstructed() && position < contentEnd && left >= 0; ) {
            Element child;
            try {
                child = new Element(source, position, contentEnd, depth + 1);
            } catch (MalformedException e) {
                return left - DAMAGE_WEIGHT;
            }
            left = child.roomLeft(left - 1);
            position = child.end;
        }
        return left;
    }

    private MalformedException tooManyElements() {
        return fault("holds more than 1,000,000 elements");
    }

    private int afterTag(int limit) {
        int position = start + 1;
        if ((octet(start, limit) & HIGH_TAG) == HIGH_TAG) {
            while (octet(position, limit) >= 0x80) {
                position++;
            }
            position++;
        }
        return position;
    }

    private int definiteLength(int lengthStart, int limit) {
        long length = contentStart == lengthStart + 1 ? octet(lengthStart, limit) : 0;
        for (int position = lengthStart + 1; position < contentStart && length <= limit; position++) {
            length = (length << Byte.SIZE) | octet(position, limit);
        }
        if (length > limit - contentStart) {
            throw fault("claims more bytes than there are");
        }
        return (int) length;
    }

    private int endOfContents(int limit) {
        if (!isConstructed()) {
            throw fault("is primitive but has no length");
        }
        int position = contentStart;
        while (octet(position, limit) != 0 || octet(position + 1, limit) != 0) {
            var child = new Element(source, position, limit, depth + 1);
            passed += 1 + child.passed;
            if (passed > MOST_ELEMENTS) {
                throw tooManyElements();
            }
            position = child.end;
        }
        return position;
    }

    private int octet(int position, int limit) {
        if (position >= limit) {
            throw fault("is cut short");
        }
        return source[position] & 0xFF;
    }

    public MalformedException fault(String problem) {
        return new MalformedException("the element at byte " + start + " " + problem);
    }

    public int tag() {
        return source[start] & 0xFF;
    }

    public boolean isConstructed() {
        return (tag() & Tag.CONSTRUCTED) != 0;
    }

    public Element expect(int tag) {
        if (tag() != tag) {
            throw fault("has tag %02X where %02X belongs".formatted(tag(), tag));
        }
        return this;
    }

    /** With tag and length. */
    public byte[] encoded() {
        return Arrays.copyOfRange(source, start, end);
    }

    public byte[] content() {
        return Arrays.copyOfRange(source, contentStart, contentEnd);
    }

    public int size() {
        return end - start;
    }

    /** Whether the length is definite and as short as it can be. */
    boolean hasDerLength() {
        int length = contentEnd - contentStart;
        return end == contentEnd && contentStart - afterTag(end) == Der.lengthOfLength(length);
    }

    /** The members of a structure that has a few. */
    public List<Element> children() {
        return children(MOST_CHILDREN);
    }

    /** The members of what may have very many, such as a CRL's entries. */
    public List<Element> longList() {
        return children(MOST_ELEMENTS);
    }

    public List<Element> children(int most) {
        if (!isConstructed()) {
            throw fault("is primitive where a structure belongs");
        }
        if (depth == 0 && size() > 2 * MOST_ELEMENTS && roomLeft(MOST_ELEMENTS) < 0) {
            throw tooManyElements();
        }
        var children = new ArrayList<Element>();
        for (int position = contentStart; position < contentEnd; position = children.getLast().end) {
            if (children.size() == most) {
                throw fault("has more than " + most + " members");
            }
            children.add(new Element(source, position, contentEnd, depth + 1));
        }
        return children;
    }

    /** The members of a SEQUENCE, to be taken in order. */
    public Fields fields() {
        return new Fields(expect(Tag.SEQUENCE));
    }

    /** What an explicit tag wraps. */
    public Element only() {
        List<Element> children = children();
        if (children.size() != 1) {
            throw fault("has " + children.size() + " members where one belongs");
        }
        return children.getFirst();
    }

    public BigInteger integer() {
        byte[] content = expect(Tag.INTEGER).content();
        if (content.length == 0 || content.length > LONGEST_INTEGER) {
            throw fault("is an integer of " + content.length + " bytes");
        }
        return new BigInteger(content);
    }

    public int smallInteger() {
        BigInteger value = integer();
        if (value.bitLength() >= Integer.SIZE) {
            throw fault("is too large a number");
        }
        return value.intValue();
    }

    public boolean bool() {
        byte[] content = expect(Tag.BOOLEAN).content();
        if (content.length != 1) {
            throw fault("is a boolean of " + content.length + " bytes");
        }
        return content[0] != 0;
    }

    /** An OCTET STRING, which BER may cut into pieces. */
    public byte[] octets() {
        if (tag() != (Tag.OCTET_STRING | Tag.CONSTRUCTED)) {
            return expect(Tag.OCTET_STRING).content();
        }
        var joined = new ByteArrayOutputStream();
        longList().forEach(piece -> joined.writeBytes(piece.octets()));
        return joined.toByteArray();
    }

    /** A BIT STRING of whole bytes. */
    public byte[] bits() {
        expect(Tag.BIT_STRING);
        if (contentStart == contentEnd || source[contentStart] != 0) {
            throw fault("is not a whole number of bytes");
        }
        return Arrays.copyOfRange(source, contentStart + 1, contentEnd);
    }

    public String text() {
        Charset charset = switch (tag()) {
            case Tag.UTF8_STRING -> StandardCharsets.UTF_8;
            case Tag.BMP_STRING -> StandardCharsets.UTF_16BE;
            case Tag.UNIVERSAL_STRING -> StandardCharsets.UTF_32BE;
            default -> StandardCharsets.ISO_8859_1;
        };
        return new String(source, contentStart, contentEnd - contentStart, charset);
    }

    public ASN1ObjectIdentifier oid() {
        byte[] content = expect(Tag.OID).content();
        try {
            return ASN1ObjectIdentifier.fromContents(content);
        } catch (IllegalArgumentException e) {
            throw new MalformedException("the element at byte " + start + " is not an object identifier", e);
        }
    }

    public AlgorithmIdentifier algorithm() {
        List<Element> members = expect(Tag.SEQUENCE).children();
        // The usual form, which every EF.SOD has several times, needs no general parser.
        return members.size() == 1
                ? new AlgorithmIdentifier(members.getFirst().oid())
                : as("an algorithm identifier", AlgorithmIdentifier::getInstance);
    }

    /** Decodes with Bouncy Castle, which signals bad input with exceptions of many types. */
    public <T> T as(String what, Function<ASN1Primitive, T> decoder) {
        if (size() > LARGEST_DECODED) {
            throw fault("is too large to be " + what);
        }
        try {
            return decoder.apply(ASN1Primitive.fromByteArray(encoded()));
        } catch (IOException | RuntimeException e) {
            throw new MalformedException("the element at byte " + start + " is not " + what, e);
        }
    }
}

package org.chancery.icao.asn1.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;

/** Joins finished encodings, so that a foreign name or certificate goes in byte for byte; and tells DER from BER. */
public final class Der {
    private static final int LONG_FORM = 0x80;

    private Der() {}

    public static byte[] of(ASN1Encodable value) {
        try {
            return value.toASN1Primitive().getEncoded(ASN1Encoding.DER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] integer(long value) {
        return integer(BigInteger.valueOf(value));
    }

    public static byte[] integer(BigInteger value) {
        return tagged(Tag.INTEGER, value.toByteArray());
    }

    public static byte[] octets(byte[] value) {
        return tagged(Tag.OCTET_STRING, value);
    }

    public static byte[] bits(byte[] value) {
        return tagged(Tag.BIT_STRING, new byte[1], value);
    }

    public static byte[] sequence(byte[]... members) {
        return tagged(Tag.SEQUENCE, members);
    }

    public static byte[] sequence(List<byte[]> members) {
        return sequence(members.toArray(byte[][]::new));
    }

    public static byte[] set(Collection<byte[]> members) {
        return tagged(Tag.SET, members.stream().sorted(Arrays::compareUnsigned).toArray(byte[][]::new));
    }

    public static byte[] tagged(int tag, byte[]... parts) {
        int length = 0;
        for (byte[] part : parts) {
            length += part.length;
        }
        int extra = lengthOfLength(length) - 1;
        var out = ByteBuffer.allocate(2 + extra + length);
        out.put((byte) tag).put((byte) (extra == 0 ? length : LONG_FORM | extra));
        for (int i = extra - 1; i >= 0; i--) {
            out.put((byte) (length >>> (Byte.SIZE * i)));
        }
        for (byte[] part : parts) {
            out.put(part);
        }
        return out.array();
    }

    /** The same content under another tag. */
    public static byte[] retagged(int tag, byte[] element) {
        byte[] copy = element.clone();
        copy[0] = (byte) tag;
        return copy;
    }

    static int lengthOfLength(int length) {
        return length < LONG_FORM
                ? 1
                : 1 + Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(length), Byte.SIZE);
    }

    /** The first place where an element breaks a rule of DER that shows without its schema. */
    public static Optional<String> departure(Element element) {
        return departure(element, List.of());
    }

    /** Passes over the parts that were copied from elsewhere. */
    public static Optional<String> departure(Element element, List<byte[]> copied) {
        for (byte[] part : copied) {
            if (part.length == element.size() && Arrays.equals(part, element.encoded())) {
                return Optional.empty();
            }
        }
        if (!element.hasDerLength()) {
            return at(element, "has an indefinite or padded length");
        }
        if (!element.isConstructed()) {
            return primitiveDeparture(element);
        }
        if (element.tag() < 0x40 && element.tag() != Tag.SEQUENCE && element.tag() != Tag.SET) {
            return at(element, "is a string in pieces");
        }
        List<Element> children = element.longList();
        if (element.tag() == Tag.SET && !isSorted(children)) {
            return at(element, "is a SET that is not in order");
        }
        for (Element child : children) {
            Optional<String> departure = departure(child, copied);
            if (departure.isPresent()) {
                return departure;
            }
        }
        return Optional.empty();
    }

    private static Optional<String> primitiveDeparture(Element element) {
        if (element.tag() == Tag.BOOLEAN && element.bool() && element.content()[0] != (byte) 0xFF) {
            return at(element, "is TRUE but not FF");
        }
        if (element.tag() == Tag.INTEGER && isPadded(element.content())) {
            return at(element, "is a padded integer");
        }
        return Optional.empty();
    }

    private static boolean isPadded(byte[] integer) {
        return integer.length > 1 && integer[0] == integer[1] >> 7;
    }

    public static boolean isSorted(List<Element> members) {
        for (int i = 1; i < members.size(); i++) {
            if (Arrays.compareUnsigned(
                            members.get(i - 1).encoded(), members.get(i).encoded())
                    > 0) {
                return false;
            }
        }
        return true;
    }

    private static Optional<String> at(Element element, String problem) {
        return Optional.ofNullable(element.fault(problem).getMessage());
    }
}

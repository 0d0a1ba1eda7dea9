package org.chancery.icao;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.util.Arrays;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.keys.SigningKey;

/**
 * Makes the faulty objects that Chancery itself refuses to make. A path picks a member at each level, counting from
 * the end if negative, and passes through an OCTET STRING as if it wrapped one element.
 */
public final class Edits {
    private static final int[] EXTENSIONS = {0, -1, 0};

    private Edits() {}

    public static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    public static byte[] flipped(byte[] bytes, int index, int mask) {
        byte[] copy = bytes.clone();
        copy[index] ^= (byte) mask;
        return copy;
    }

    public static byte[] edit(byte[] der, UnaryOperator<byte[]> change, int... path) {
        if (path.length == 0) {
            return change.apply(der);
        }
        Element element = Element.of(der);
        var members = new ArrayList<>(element.tag() == Tag.OCTET_STRING ? List.of(element.content()) : members(der));
        int index = Math.floorMod(path[0], members.size());
        members.set(index, edit(members.get(index), change, Arrays.copyOfRange(path, 1, path.length)));
        return Der.tagged(element.tag(), members.toArray(byte[][]::new));
    }

    public static byte[] replace(byte[] der, byte[] replacement, int... path) {
        return edit(der, _ -> replacement, path);
    }

    public static byte[] remove(byte[] der, int... path) {
        return replace(der, new byte[0], path);
    }

    public static byte[] insertAfter(byte[] der, byte[] addition, int... path) {
        return edit(der, member -> Arrays.concatenate(member, addition), path);
    }

    public static byte[] repeat(byte[] der, int... path) {
        return edit(der, member -> Arrays.concatenate(member, member), path);
    }

    public static List<byte[]> members(byte[] der) {
        return Element.of(der).children().stream().map(Element::encoded).toList();
    }

    /** Of a certificate or a CRL. */
    public static byte[] without(byte[] signed, ASN1ObjectIdentifier extension) {
        return edit(
                signed,
                list -> Der.sequence(members(list).stream()
                        .filter(member ->
                                !Element.of(member).fields().next().oid().equals(extension))
                        .toList()),
                EXTENSIONS);
    }

    /** Adds an extension to a certificate or a CRL, or replaces it. */
    public static byte[] with(byte[] signed, ASN1ObjectIdentifier extension, boolean critical, byte[] value) {
        return insertAfter(without(signed, extension), Der.of(new Extension(extension, critical, value)), 0, -1, 0, -1);
    }

    /** Mends the signature of an edited certificate or CRL. */
    public static byte[] signedAgain(byte[] signed, SigningKey key) {
        return replace(signed, Der.bits(key.sign(members(signed).getFirst())), 2);
    }
}

package org.chancery.icao.x509;

import java.util.HexFormat;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Digest;

/** A subject or authority key identifier, as lower-case hex. It is a hint for finding a key and proves nothing. */
public record KeyIdentifier(String hex) {
    public static KeyIdentifier of(byte[] bytes) {
        return new KeyIdentifier(HexFormat.of().formatHex(bytes));
    }

    /** Method 1 of RFC 5280, 4.2.1.2. */
    public static KeyIdentifier of(SubjectPublicKeyInfo key) {
        return of(Digest.SHA_1.hash(key.getPublicKeyData().getBytes()));
    }

    public byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    @Override
    public String toString() {
        return hex;
    }
}

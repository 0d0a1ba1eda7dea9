package org.chancery.keys.internal.software;

import java.io.IOException;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1UTF8String;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERUTF8String;

/**
 * What a key file holds under the master key.
 *
 * @param use the name of the algorithm that the key was made for, or {@link #SEALING}
 * @param material PKCS#8, or the bare AES key
 */
record StoredKey(String use, String label, byte[] material) {
    static final String SEALING = "sealing";

    static StoredKey parse(byte[] encoded) {
        ASN1Sequence fields = ASN1Sequence.getInstance(encoded);
        return new StoredKey(
                ASN1UTF8String.getInstance(fields.getObjectAt(0)).getString(),
                ASN1UTF8String.getInstance(fields.getObjectAt(1)).getString(),
                ASN1OctetString.getInstance(fields.getObjectAt(2)).getOctets());
    }

    boolean sealing() {
        return use.equals(SEALING);
    }

    byte[] encoded() throws IOException {
        ASN1Encodable[] fields = {new DERUTF8String(use), new DERUTF8String(label), new DEROctetString(material)};
        return new DERSequence(fields).getEncoded(ASN1Encoding.DER);
    }
}

package org.chancery.keys.internal.software;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1UTF8String;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERUTF8String;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.scheme.Half;
import org.chancery.keys.internal.scheme.SingleScheme;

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

    static StoredKey generate(String label, Algorithm algorithm) {
        SingleScheme scheme = SingleScheme.of(algorithm);
        try {
            return new StoredKey(algorithm.name(), label, scheme.encode(scheme.generate()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The key as it signs with this algorithm, if it may. A composite's half is lent as nothing else, and only it is. */
    Optional<SigningKey> as(Algorithm algorithm) {
        Algorithm own = algorithm();
        if (!own.equals(algorithm) && (own.scheme() instanceof Half || algorithm.scheme() instanceof Half)) {
            return Optional.empty();
        }
        AsymmetricKeyParameter key = privateKey();
        return algorithm.fits(SingleScheme.of(own).publicKeyOf(key))
                ? Optional.of(new SoftwareKey(algorithm, key))
                : Optional.empty();
    }

    SubjectPublicKeyInfo publicKey() {
        return SingleScheme.of(algorithm()).publicKeyOf(privateKey());
    }

    private AsymmetricKeyParameter privateKey() {
        try {
            return SingleScheme.of(algorithm()).decode(material);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Algorithm algorithm() {
        return Algorithms.all().stream()
                .flatMap(entry -> entry.parts().stream())
                .filter(part -> part.name().equals(use))
                .findFirst()
                .orElseThrow(() -> new VaultException("The key '" + label + "' is for " + use + ", which is unknown"));
    }

    boolean sealing() {
        return use.equals(SEALING);
    }

    byte[] encoded() throws IOException {
        ASN1Encodable[] fields = {new DERUTF8String(use), new DERUTF8String(label), new DEROctetString(material)};
        return new DERSequence(fields).getEncoded(ASN1Encoding.DER);
    }
}

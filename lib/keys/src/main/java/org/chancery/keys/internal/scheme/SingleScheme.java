package org.chancery.keys.internal.scheme;

import java.io.IOException;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.util.PrivateKeyFactory;
import org.bouncycastle.crypto.util.PrivateKeyInfoFactory;
import org.chancery.keys.Algorithm;
import org.chancery.keys.VaultException;

/** A scheme with one private key, which is what a vault holds. */
public sealed interface SingleScheme extends Scheme permits Ecdsa, Falcon, Half, MlDsa, Rsa, SlhDsa {
    static SingleScheme of(Algorithm algorithm) {
        if (algorithm.scheme() instanceof SingleScheme single) {
            return single;
        }
        throw new VaultException(algorithm + " is a composite, which vaults hold only as its two halves");
    }

    /** A new private key in memory. */
    AsymmetricKeyParameter generate();

    /** From the content of its BIT STRING. */
    SubjectPublicKeyInfo publicKey(byte[] value);

    SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey);

    byte[] sign(AsymmetricKeyParameter privateKey, byte[] message);

    /** As PKCS#8. */
    default byte[] encode(AsymmetricKeyParameter privateKey) throws IOException {
        return PrivateKeyInfoFactory.createPrivateKeyInfo(privateKey).getEncoded();
    }

    default AsymmetricKeyParameter decode(byte[] pkcs8) throws IOException {
        return PrivateKeyFactory.createKey(pkcs8);
    }
}

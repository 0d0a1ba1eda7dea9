package org.chancery.keys.internal.scheme;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Object;
import org.bouncycastle.crypto.AsymmetricCipherKeyPairGenerator;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.KeyGenerationParameters;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.chancery.keys.VaultException;

/** The steps that every scheme takes through Bouncy Castle. */
final class Primitives {
    static final SecureRandom RANDOM = new SecureRandom();

    private Primitives() {}

    static AsymmetricKeyParameter generate(
            AsymmetricCipherKeyPairGenerator generator, KeyGenerationParameters parameters) {
        generator.init(parameters);
        return generator.generateKeyPair().getPrivate();
    }

    static byte[] sign(Signer signer, AsymmetricKeyParameter privateKey, byte[] input) {
        return signWith(signer, new ParametersWithRandom(privateKey, RANDOM), input);
    }

    static byte[] signWith(Signer signer, CipherParameters parameters, byte[] input) {
        signer.init(true, parameters);
        signer.update(input, 0, input.length);
        try {
            return signer.generateSignature();
        } catch (CryptoException e) {
            throw new VaultException("Cannot sign: " + e.getMessage(), e);
        }
    }

    static byte[] der(ASN1Object value) {
        try {
            return value.getEncoded(ASN1Encoding.DER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

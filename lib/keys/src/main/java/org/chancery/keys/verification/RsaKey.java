package org.chancery.keys.verification;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.List;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.RSAPublicKey;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.DigestInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.SignatureScheme.RsaPkcs1;
import org.chancery.keys.verification.SignatureScheme.RsaPss;

/** RSA with PSS or PKCS#1 v1.5. A key that is labelled for PSS serves for nothing else (RFC 4055, 1.2). */
record RsaKey(SubjectPublicKeyInfo canonical, PublicKey key, int bits, boolean onlyPss) implements KeyMaterial {
    static KeyMaterial read(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException {
        var numbers = RSAPublicKey.getInstance(info.parsePublicKey());
        if (!numbers.getModulus().testBit(0) || !numbers.getPublicExponent().testBit(0)) {
            throw new InvalidKeyException("An RSA modulus and exponent are odd");
        }
        PublicKey key = KeyFactory.getInstance("RSA", "SunRsaSign")
                .generatePublic(new RSAPublicKeySpec(numbers.getModulus(), numbers.getPublicExponent()));
        var rsa = new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE);
        boolean onlyPss = info.getAlgorithm().getAlgorithm().equals(PKCSObjectIdentifiers.id_RSASSA_PSS);
        return new RsaKey(
                new SubjectPublicKeyInfo(rsa, numbers),
                key,
                numbers.getModulus().bitLength(),
                onlyPss);
    }

    @Override
    public String description() {
        return "RSA-" + bits;
    }

    @Override
    public boolean weak() {
        // A generator that does not force the top bit gives a nominal RSA-2048 key 2047 bits.
        return bits < 2047;
    }

    @Override
    public boolean suits(SignatureScheme scheme) {
        return scheme instanceof RsaPss || (scheme instanceof RsaPkcs1 && !onlyPss);
    }

    @Override
    public Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature)
            throws GeneralSecurityException, IOException {
        return scheme instanceof RsaPss pss
                ? verifyPss(pss, message, signature)
                : verifyPkcs1(((RsaPkcs1) scheme).hash(), message, signature);
    }

    private Verdict verifyPss(RsaPss pss, byte[] message, byte[] signature) throws GeneralSecurityException {
        var mask = new MGF1ParameterSpec(pss.maskHash().toString());
        var verifier = Signature.getInstance("RSASSA-PSS", "SunRsaSign");
        verifier.setParameter(new PSSParameterSpec(
                pss.hash().toString(), "MGF1", mask, pss.saltLength(), PSSParameterSpec.TRAILER_FIELD_BC));
        return KeyMaterial.verdict(matches(verifier, message, signature));
    }

    /** Compares with the two whole encodings that are met, and never parses what the signature holds. */
    private Verdict verifyPkcs1(Digest digest, byte[] message, byte[] signature)
            throws GeneralSecurityException, IOException {
        byte[] hash = digest.hash(message);
        var verifier = Signature.getInstance("NONEwithRSA");
        var withNull = new AlgorithmIdentifier(digest.identifier().getAlgorithm(), DERNull.INSTANCE);
        if (matches(verifier, new DigestInfo(withNull, hash).getEncoded(), signature)) {
            return VALID;
        }
        if (matches(verifier, new DigestInfo(digest.identifier(), hash).getEncoded(), signature)) {
            return new Verdict.Valid(
                    List.of("the DigestInfo omits its NULL parameters, which strict verifiers refuse"));
        }
        return MISMATCH;
    }

    private boolean matches(Signature verifier, byte[] input, byte[] signature) throws GeneralSecurityException {
        verifier.initVerify(key);
        verifier.update(input);
        return signature.length == Math.ceilDiv(bits, Byte.SIZE) && verifier.verify(signature);
    }
}

package org.chancery.keys.verification;

import java.io.IOException;
import java.math.BigInteger;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.DSAEncoding;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.chancery.keys.verification.SignatureScheme.Ecdsa;

/** ECDSA on a known curve. The point is kept, since its precomputed multiples speed up every later signature. */
record EcKey(KnownCurve curve, boolean named, ECPublicKeyParameters key) implements KeyMaterial {
    static final byte UNCOMPRESSED = 4;

    static KeyMaterial read(SubjectPublicKeyInfo info) {
        ASN1Encodable parameters = info.getAlgorithm().getParameters();
        return KnownCurve.of(parameters)
                .map(curve -> on(curve, info))
                .orElseGet(() -> UnusableKey.unknown(info, "EC on an unknown curve"));
    }

    private static KeyMaterial on(KnownCurve curve, SubjectPublicKeyInfo info) {
        var domain = new ECDomainParameters(curve.parameters());
        var point = domain.getCurve().decodePoint(info.getPublicKeyData().getOctets());
        boolean named = info.getAlgorithm().getParameters() instanceof ASN1ObjectIdentifier;
        return new EcKey(curve, named, new ECPublicKeyParameters(point, domain));
    }

    /** Doc 9303 Part 12, 4.1.6.3. */
    static boolean hasIcaoForm(SubjectPublicKeyInfo info) {
        return KnownCurve.isSpeltInFull(info.getAlgorithm().getParameters())
                && info.getPublicKeyData().getOctets()[0] == UNCOMPRESSED;
    }

    @Override
    public String description() {
        return (named ? "EC named " : "EC explicit ") + curve.name();
    }

    @Override
    public SubjectPublicKeyInfo canonical() {
        var algorithm = new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, curve.spelt());
        return new SubjectPublicKeyInfo(algorithm, key.getQ().getEncoded(false));
    }

    @Override
    public boolean weak() {
        return key.getParameters().getN().bitLength() < 224;
    }

    @Override
    public boolean suits(SignatureScheme scheme) {
        return scheme instanceof Ecdsa;
    }

    @Override
    public Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature) throws IOException {
        var ecdsa = (Ecdsa) scheme;
        DSAEncoding encoding = ecdsa.plain() ? PlainDSAEncoding.INSTANCE : StandardDSAEncoding.INSTANCE;
        BigInteger[] pair = encoding.decode(key.getParameters().getN(), signature);
        var verifier = new ECDSASigner();
        verifier.init(false, key);
        return KeyMaterial.verdict(verifier.verifySignature(ecdsa.hash().hash(message), pair[0], pair[1]));
    }
}

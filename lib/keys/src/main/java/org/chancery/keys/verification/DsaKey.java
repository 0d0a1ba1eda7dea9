package org.chancery.keys.verification;

import java.io.IOException;
import java.math.BigInteger;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.x509.DSAParameter;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.DSAParameters;
import org.bouncycastle.crypto.params.DSAPublicKeyParameters;
import org.bouncycastle.crypto.signers.DSASigner;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.chancery.keys.verification.SignatureScheme.Dsa;

/** DSA, which Doc 9303 still admits. Chancery only verifies it. */
record DsaKey(SubjectPublicKeyInfo canonical, DSAPublicKeyParameters key) implements KeyMaterial {
    // Far above FIPS 186-4; the bounds keep a made-up key from costing minutes.
    private static final int LARGEST_MODULUS = 8192;
    private static final int LARGEST_ORDER = 512;

    static KeyMaterial read(SubjectPublicKeyInfo info) throws IOException {
        var group = DSAParameter.getInstance(info.getAlgorithm().getParameters());
        if (group.getP().bitLength() > LARGEST_MODULUS || group.getQ().bitLength() > LARGEST_ORDER) {
            return UnusableKey.unknown(info, "DSA-" + group.getP().bitLength());
        }
        BigInteger y = ASN1Integer.getInstance(info.parsePublicKey()).getPositiveValue();
        var parameters = new DSAParameters(group.getP(), group.getQ(), group.getG());
        return new DsaKey(info, new DSAPublicKeyParameters(y, parameters));
    }

    @Override
    public String description() {
        return "DSA-" + key.getParameters().getP().bitLength();
    }

    @Override
    public boolean weak() {
        return key.getParameters().getP().bitLength() < 2048
                || key.getParameters().getQ().bitLength() < 224;
    }

    @Override
    public boolean suits(SignatureScheme scheme) {
        return scheme instanceof Dsa;
    }

    @Override
    public Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature) throws IOException {
        BigInteger[] pair =
                StandardDSAEncoding.INSTANCE.decode(key.getParameters().getQ(), signature);
        var verifier = new DSASigner();
        verifier.init(false, key);
        return KeyMaterial.verdict(
                verifier.verifySignature(((Dsa) scheme).hash().hash(message), pair[0], pair[1]));
    }
}

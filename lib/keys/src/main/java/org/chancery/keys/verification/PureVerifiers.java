package org.chancery.keys.verification;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.function.Supplier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.BERTags;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.params.HSSPublicKeyParameters;
import org.bouncycastle.crypto.params.SLHDSAPublicKeyParameters;
import org.bouncycastle.crypto.signers.HSSSigner;
import org.bouncycastle.crypto.signers.SLHDSASigner;
import org.bouncycastle.pqc.crypto.MessageSigner;
import org.bouncycastle.pqc.crypto.falcon.FalconPublicKeyParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconSigner;
import org.chancery.keys.internal.scheme.Falcon;
import org.chancery.keys.internal.scheme.SlhDsa;

/** The post-quantum schemes with one key, each with an empty context. */
final class PureVerifiers {
    private static final int MOST_HSS_LEVELS = 8;

    private PureVerifiers() {}

    /** On AVX-512 the JDK verifies about 1.2 times as fast as Bouncy Castle. */
    static PureKey.Verifier mlDsa(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException {
        PublicKey key =
                KeyFactory.getInstance("ML-DSA", "SUN").generatePublic(new X509EncodedKeySpec(info.getEncoded()));
        return (message, signature) -> {
            var verifier = Signature.getInstance("ML-DSA", "SUN");
            verifier.initVerify(key);
            verifier.update(message);
            return KeyMaterial.verdict(verifier.verify(signature));
        };
    }

    static PureKey.Verifier slhDsa(SlhDsa scheme, SubjectPublicKeyInfo info) {
        byte[] value = info.getPublicKeyData().getOctets();
        return bouncyCastle(SLHDSASigner::new, new SLHDSAPublicKeyParameters(scheme.parameters(), value));
    }

    static PureKey.Verifier falcon(Falcon scheme, SubjectPublicKeyInfo info) {
        byte[] value = info.getPublicKeyData().getOctets();
        byte[] polynomial = Arrays.copyOfRange(value, 1, value.length);
        return bouncyCastle(FalconSigner::new, new FalconPublicKeyParameters(scheme.parameters(), polynomial));
    }

    /** Not with the JDK, which lacks the shorter hashes and SHAKE of NIST SP 800-208. */
    static PureKey.Verifier hss(SubjectPublicKeyInfo info) throws InvalidKeyException, IOException {
        byte[] value = info.getPublicKeyData().getOctets();
        // Writers that went by RFC 8708 wrapped the key. A bare one starts with its number of levels, and so with a
        // zero.
        byte[] bare = value[0] == BERTags.OCTET_STRING
                ? ASN1OctetString.getInstance(value).getOctets()
                : value;
        var key = HSSPublicKeyParameters.getInstance(bare);
        if (key.getL() < 1 || key.getL() > MOST_HSS_LEVELS || !Arrays.equals(key.getEncoded(), bare)) {
            throw new InvalidKeyException("Not an HSS key");
        }
        return (message, signature) -> {
            var verifier = new HSSSigner();
            verifier.init(false, key);
            return KeyMaterial.verdict(verifier.verifySignature(message, signature));
        };
    }

    private static PureKey.Verifier bouncyCastle(Supplier<MessageSigner> verifiers, CipherParameters key) {
        return (message, signature) -> {
            MessageSigner verifier = verifiers.get();
            verifier.init(false, key);
            return KeyMaterial.verdict(verifier.verifySignature(message, signature));
        };
    }
}

package org.chancery.keys.verification;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** ML-DSA with an empty context (RFC 9881). On AVX-512 the JDK verifies about 1.2 times as fast as Bouncy Castle. */
record MlDsaKey(SubjectPublicKeyInfo canonical, String description, PublicKey key) implements KeyMaterial {
    private record ParameterSet(String name, int keyLength) {}

    private static final Map<ASN1ObjectIdentifier, ParameterSet> SETS = Map.of(
            NISTObjectIdentifiers.id_ml_dsa_44, new ParameterSet("ML-DSA-44", 1312),
            NISTObjectIdentifiers.id_ml_dsa_65, new ParameterSet("ML-DSA-65", 1952),
            NISTObjectIdentifiers.id_ml_dsa_87, new ParameterSet("ML-DSA-87", 2592));

    static boolean knows(ASN1ObjectIdentifier id) {
        return SETS.containsKey(id);
    }

    static KeyMaterial read(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException {
        ParameterSet set = Objects.requireNonNull(SETS.get(info.getAlgorithm().getAlgorithm()));
        if (info.getAlgorithm().getParameters() != null
                || info.getPublicKeyData().getOctets().length != set.keyLength()) {
            throw new InvalidKeyException("Not an " + set.name() + " key");
        }
        PublicKey key =
                KeyFactory.getInstance("ML-DSA", "SUN").generatePublic(new X509EncodedKeySpec(info.getEncoded()));
        return new MlDsaKey(info, set.name(), key);
    }

    @Override
    public boolean weak() {
        return false;
    }

    @Override
    public boolean postQuantum() {
        return true;
    }

    @Override
    public boolean suits(SignatureScheme scheme) {
        return scheme instanceof SignatureScheme.Pure(var id)
                && id.equals(canonical.getAlgorithm().getAlgorithm());
    }

    @Override
    public Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature) throws GeneralSecurityException {
        var verifier = Signature.getInstance("ML-DSA", "SUN");
        verifier.initVerify(key);
        verifier.update(message);
        return KeyMaterial.verdict(verifier.verify(signature));
    }
}

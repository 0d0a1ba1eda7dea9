package org.chancery.keys.verification;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.RSASSAPSSparams;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.SignatureScheme.Dsa;
import org.chancery.keys.verification.SignatureScheme.Ecdsa;
import org.chancery.keys.verification.SignatureScheme.Pure;
import org.chancery.keys.verification.SignatureScheme.RsaPkcs1;
import org.chancery.keys.verification.SignatureScheme.RsaPss;
import org.jspecify.annotations.Nullable;

/** The identifiers met in the field. They are more than the catalogue's, which lists only what Chancery signs with. */
final class SchemeIdentifiers {
    private static final int LONGEST_SALT = 2048;
    private static final List<Digest> HASHES =
            List.of(Digest.SHA_1, Digest.SHA_224, Digest.SHA_256, Digest.SHA_384, Digest.SHA_512);
    private static final Map<String, SignatureScheme> WITH_HASH = new HashMap<>();
    private static final Map<ASN1ObjectIdentifier, Function<Digest, SignatureScheme>> KEY_TYPES = Map.of(
            PKCSObjectIdentifiers.rsaEncryption, RsaPkcs1::new,
            X9ObjectIdentifiers.id_ecPublicKey, hash -> new Ecdsa(hash, false),
            X9ObjectIdentifiers.id_dsa, Dsa::new);

    static {
        forEachHash(RsaPkcs1::new, "1.2.840.113549.1.1.", "5", "14", "11", "12", "13");
        forEachHash(hash -> new Ecdsa(hash, false), "1.2.840.10045.4.", "1", "3.1", "3.2", "3.3", "3.4");
        forEachHash(hash -> new Ecdsa(hash, true), "0.4.0.127.0.7.1.1.4.1.", "1", "2", "3", "4", "5");
        forEachHash(
                Dsa::new,
                "",
                "1.2.840.10040.4.3",
                "2.16.840.1.101.3.4.3.1",
                "2.16.840.1.101.3.4.3.2",
                "2.16.840.1.101.3.4.3.3",
                "2.16.840.1.101.3.4.3.4");
    }

    private SchemeIdentifiers() {}

    private static void forEachHash(Function<Digest, SignatureScheme> scheme, String prefix, String... endings) {
        for (int i = 0; i < endings.length; i++) {
            WITH_HASH.put(prefix + endings[i], scheme.apply(HASHES.get(i)));
        }
    }

    static Optional<SignatureScheme> read(AlgorithmIdentifier identifier, @Nullable Digest cmsDigest) {
        ASN1ObjectIdentifier id = identifier.getAlgorithm();
        ASN1Encodable parameters = identifier.getParameters();
        Optional<Pure> pure = PureSchemes.scheme(id);
        if (pure.isPresent()) {
            return parameters == null ? Optional.of(pure.get()) : Optional.empty();
        }
        if (id.equals(PKCSObjectIdentifiers.id_RSASSA_PSS)) {
            return parameters == null ? Optional.empty() : pss(parameters);
        }
        if (KEY_TYPES.containsKey(id)) {
            return Optional.ofNullable(cmsDigest).filter(HASHES::contains).map(KEY_TYPES.get(id));
        }
        return isBare(identifier) ? Optional.ofNullable(WITH_HASH.get(id.getId())) : Optional.empty();
    }

    private static Optional<SignatureScheme> pss(ASN1Encodable encoded) {
        try {
            var parameters = RSASSAPSSparams.getInstance(encoded);
            AlgorithmIdentifier mask = parameters.getMaskGenAlgorithm();
            int salt = parameters.getSaltLength().intValueExact();
            if (!mask.getAlgorithm().equals(PKCSObjectIdentifiers.id_mgf1)
                    || !parameters.getTrailerField().equals(BigInteger.ONE)
                    || salt < 0
                    || salt > LONGEST_SALT) {
                return Optional.empty();
            }
            Optional<Digest> maskHash = hash(AlgorithmIdentifier.getInstance(mask.getParameters()));
            return hash(parameters.getHashAlgorithm())
                    .flatMap(hash -> maskHash.map(masking -> new RsaPss(hash, masking, salt)));
        } catch (RuntimeException malformed) {
            return Optional.empty();
        }
    }

    private static Optional<Digest> hash(AlgorithmIdentifier identifier) {
        return isBare(identifier) ? Digest.of(identifier).filter(HASHES::contains) : Optional.empty();
    }

    /** NULL and absent parameters are both met, whichever of them a standard asks for. */
    private static boolean isBare(AlgorithmIdentifier identifier) {
        return identifier.getParameters() == null || identifier.getParameters() instanceof ASN1Null;
    }
}

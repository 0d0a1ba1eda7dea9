package org.chancery.keys;

import static org.chancery.keys.Digest.SHAKE128;
import static org.chancery.keys.Digest.SHAKE256;
import static org.chancery.keys.Digest.SHA_256;
import static org.chancery.keys.Digest.SHA_384;
import static org.chancery.keys.Digest.SHA_512;
import static org.chancery.keys.Standing.EXPERIMENTAL;
import static org.chancery.keys.Standing.ICAO;
import static org.chancery.keys.Standing.STANDARD;
import static org.chancery.keys.internal.scheme.Rsa.Padding.PKCS1;
import static org.chancery.keys.internal.scheme.Rsa.Padding.PSS;
import static org.chancery.keys.internal.scheme.VerifiedOnly.Edwards.ED25519;
import static org.chancery.keys.internal.scheme.VerifiedOnly.Edwards.ED448;

import java.util.List;
import java.util.stream.Collectors;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.asn1.teletrust.TeleTrusTObjectIdentifiers;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.MLDSAParameters;
import org.bouncycastle.crypto.params.SLHDSAParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconParameters;
import org.chancery.keys.internal.scheme.Binding;
import org.chancery.keys.internal.scheme.Composite;
import org.chancery.keys.internal.scheme.Ecdsa;
import org.chancery.keys.internal.scheme.Falcon;
import org.chancery.keys.internal.scheme.MlDsa;
import org.chancery.keys.internal.scheme.Rsa;
import org.chancery.keys.internal.scheme.SingleScheme;
import org.chancery.keys.internal.scheme.SlhDsa;
import org.chancery.keys.internal.scheme.VerifiedOnly;

/** The catalogue: every algorithm that Chancery signs with, and the post-quantum ones that it only verifies. */
public final class Algorithms {
    private static final ASN1ObjectIdentifier COMPOSITES = new ASN1ObjectIdentifier("1.3.6.1.5.5.7.6");

    private static final MlDsa ML_DSA_44 =
            new MlDsa(NISTObjectIdentifiers.id_ml_dsa_44, MLDSAParameters.ml_dsa_44, 1, 1312, 2420);
    private static final MlDsa ML_DSA_65 =
            new MlDsa(NISTObjectIdentifiers.id_ml_dsa_65, MLDSAParameters.ml_dsa_65, 2, 1952, 3309);
    private static final MlDsa ML_DSA_87 =
            new MlDsa(NISTObjectIdentifiers.id_ml_dsa_87, MLDSAParameters.ml_dsa_87, 3, 2592, 4627);
    private static final Rsa RSA_PSS_2048 = new Rsa(2048, PSS, SHA_256);
    private static final Rsa RSA_PSS_3072 = new Rsa(3072, PSS, SHA_256);
    private static final Rsa RSA_PSS_4096 = new Rsa(4096, PSS, SHA_384);
    private static final Rsa RSA_PKCS1_2048 = new Rsa(2048, PKCS1, SHA_256);
    private static final Rsa RSA_PKCS1_3072 = new Rsa(3072, PKCS1, SHA_256);
    private static final Rsa RSA_PKCS1_4096 = new Rsa(4096, PKCS1, SHA_384);
    private static final Ecdsa P256 = new Ecdsa(SECObjectIdentifiers.secp256r1, SHA_256);
    private static final Ecdsa P384 = new Ecdsa(SECObjectIdentifiers.secp384r1, SHA_384);
    private static final Ecdsa P521 = new Ecdsa(SECObjectIdentifiers.secp521r1, SHA_512);
    private static final Ecdsa BRAINPOOL_256 = new Ecdsa(TeleTrusTObjectIdentifiers.brainpoolP256r1, SHA_256);
    private static final Ecdsa BRAINPOOL_384 = new Ecdsa(TeleTrusTObjectIdentifiers.brainpoolP384r1, SHA_384);
    private static final Ecdsa BRAINPOOL_512 = new Ecdsa(TeleTrusTObjectIdentifiers.brainpoolP512r1, SHA_512);

    private static final List<Algorithm> ALL = List.of(
            new Algorithm("ML-DSA-44", STANDARD, 128, ML_DSA_44),
            new Algorithm("ML-DSA-65", STANDARD, 192, ML_DSA_65),
            new Algorithm("ML-DSA-87", STANDARD, 256, ML_DSA_87),
            new Algorithm("RSA-PSS-2048", ICAO, 112, RSA_PSS_2048),
            new Algorithm("RSA-PSS-3072", ICAO, 128, RSA_PSS_3072),
            new Algorithm("RSA-PSS-4096", ICAO, 128, RSA_PSS_4096),
            new Algorithm("RSA-PKCS1-2048", ICAO, 112, RSA_PKCS1_2048),
            new Algorithm("RSA-PKCS1-3072", ICAO, 128, RSA_PKCS1_3072),
            new Algorithm("RSA-PKCS1-4096", ICAO, 128, RSA_PKCS1_4096),
            new Algorithm("ECDSA-P256", ICAO, 128, P256),
            new Algorithm("ECDSA-P384", ICAO, 192, P384),
            new Algorithm("ECDSA-P521", ICAO, 256, P521),
            new Algorithm("ECDSA-brainpoolP256r1", ICAO, 128, BRAINPOOL_256),
            new Algorithm("ECDSA-brainpoolP384r1", ICAO, 192, BRAINPOOL_384),
            new Algorithm("ECDSA-brainpoolP512r1", ICAO, 256, BRAINPOOL_512),
            slhDsa("SLH-DSA-SHA2-128s", 20, SLHDSAParameters.sha2_128s, 1, 7856, SHA_256),
            slhDsa("SLH-DSA-SHA2-128f", 21, SLHDSAParameters.sha2_128f, 3, 17088, SHA_256),
            slhDsa("SLH-DSA-SHA2-192s", 22, SLHDSAParameters.sha2_192s, 5, 16224, SHA_512),
            slhDsa("SLH-DSA-SHA2-192f", 23, SLHDSAParameters.sha2_192f, 7, 35664, SHA_512),
            slhDsa("SLH-DSA-SHA2-256s", 24, SLHDSAParameters.sha2_256s, 9, 29792, SHA_512),
            slhDsa("SLH-DSA-SHA2-256f", 25, SLHDSAParameters.sha2_256f, 11, 49856, SHA_512),
            slhDsa("SLH-DSA-SHAKE-128s", 26, SLHDSAParameters.shake_128s, 2, 7856, SHAKE128),
            slhDsa("SLH-DSA-SHAKE-128f", 27, SLHDSAParameters.shake_128f, 4, 17088, SHAKE128),
            slhDsa("SLH-DSA-SHAKE-192s", 28, SLHDSAParameters.shake_192s, 6, 16224, SHAKE256),
            slhDsa("SLH-DSA-SHAKE-192f", 29, SLHDSAParameters.shake_192f, 8, 35664, SHAKE256),
            slhDsa("SLH-DSA-SHAKE-256s", 30, SLHDSAParameters.shake_256s, 10, 29792, SHAKE256),
            slhDsa("SLH-DSA-SHAKE-256f", 31, SLHDSAParameters.shake_256f, 12, 49856, SHAKE256),
            composite("MLDSA44-RSA2048-PSS-SHA256", 37, ML_DSA_44, RSA_PSS_2048, SHA_256),
            composite("MLDSA44-RSA2048-PKCS15-SHA256", 38, ML_DSA_44, RSA_PKCS1_2048, SHA_256),
            composite("MLDSA44-ECDSA-P256-SHA256", 40, ML_DSA_44, P256, SHA_256),
            composite("MLDSA65-RSA3072-PSS-SHA512", 41, ML_DSA_65, RSA_PSS_3072, SHA_512),
            composite("MLDSA65-RSA3072-PKCS15-SHA512", 42, ML_DSA_65, RSA_PKCS1_3072, SHA_512),
            composite("MLDSA65-RSA4096-PSS-SHA512", 43, ML_DSA_65, RSA_PSS_4096, SHA_512),
            composite("MLDSA65-RSA4096-PKCS15-SHA512", 44, ML_DSA_65, RSA_PKCS1_4096, SHA_512),
            composite("MLDSA65-ECDSA-P256-SHA512", 45, ML_DSA_65, P256, SHA_512),
            composite("MLDSA65-ECDSA-P384-SHA512", 46, ML_DSA_65, P384, SHA_512),
            composite("MLDSA65-ECDSA-brainpoolP256r1-SHA512", 47, ML_DSA_65, BRAINPOOL_256, SHA_512),
            composite("MLDSA87-ECDSA-P384-SHA512", 49, ML_DSA_87, P384, SHA_512),
            composite("MLDSA87-ECDSA-brainpoolP384r1-SHA512", 50, ML_DSA_87, BRAINPOOL_384, SHA_512),
            composite("MLDSA87-RSA3072-PSS-SHA512", 52, ML_DSA_87, RSA_PSS_3072, SHA_512),
            composite("MLDSA87-RSA4096-PSS-SHA512", 53, ML_DSA_87, RSA_PSS_4096, SHA_512),
            composite("MLDSA87-ECDSA-P521-SHA512", 54, ML_DSA_87, P521, SHA_512),
            new Algorithm(
                    "Falcon-512",
                    EXPERIMENTAL,
                    128,
                    new Falcon(new ASN1ObjectIdentifier("1.3.9999.3.11"), FalconParameters.falcon_512, 897, 666)),
            new Algorithm(
                    "Falcon-1024",
                    EXPERIMENTAL,
                    256,
                    new Falcon(new ASN1ObjectIdentifier("1.3.9999.3.14"), FalconParameters.falcon_1024, 1793, 1280)));

    private static final List<VerifiedOnly> VERIFIED_ONLY = List.of(
            new VerifiedOnly.Hss("HSS/LMS", PKCSObjectIdentifiers.id_alg_hss_lms_hashsig),
            new VerifiedOnly.EdComposite(
                    "MLDSA44-Ed25519-SHA512", COMPOSITES.branch("39"), ML_DSA_44, ED25519, SHA_512),
            new VerifiedOnly.EdComposite(
                    "MLDSA65-Ed25519-SHA512", COMPOSITES.branch("48"), ML_DSA_65, ED25519, SHA_512),
            new VerifiedOnly.EdComposite(
                    "MLDSA87-Ed448-SHAKE256", COMPOSITES.branch("51"), ML_DSA_87, ED448, SHAKE256));

    private Algorithms() {}

    public static List<Algorithm> all() {
        return ALL;
    }

    /** For this module's verifiers. Not part of the API. */
    public static List<VerifiedOnly> verifiedOnly() {
        return VERIFIED_ONLY;
    }

    /**
     * Finds an algorithm by its name, in any letter case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names there are
     */
    public static Algorithm named(String name) {
        return ALL.stream()
                .filter(algorithm -> algorithm.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(whyNot(name.strip())));
    }

    /** The entries that can sign with such a key, the preferred one first. None for a foreign or damaged key. */
    public static List<Algorithm> forKey(SubjectPublicKeyInfo key) {
        return ALL.stream().filter(algorithm -> algorithm.fits(key)).toList();
    }

    private static String whyNot(String name) {
        return VERIFIED_ONLY.stream()
                .filter(entry -> entry.isCalled(name))
                .findFirst()
                .map(entry -> "Chancery verifies " + entry.name() + " but does not sign with it" + entry.why())
                .orElseGet(() -> "Unknown algorithm '" + name + "'. Known are: "
                        + ALL.stream().map(Algorithm::name).collect(Collectors.joining(", ")));
    }

    private static Algorithm slhDsa(
            String name, int arc, SLHDSAParameters parameters, int parameterSet, int signatureLength, Digest digest) {
        ASN1ObjectIdentifier oid = NISTObjectIdentifiers.sigAlgs.branch(String.valueOf(arc));
        var scheme = new SlhDsa(oid, parameters, parameterSet, signatureLength, digest);
        return new Algorithm(name, STANDARD, parameters.getN() * Byte.SIZE, scheme);
    }

    /** As strong as its ML-DSA half, which is never the weaker one. */
    private static Algorithm composite(String name, int arc, MlDsa mlDsa, SingleScheme classical, Digest preHash) {
        int strength = mlDsa.equals(ML_DSA_44) ? 128 : mlDsa.equals(ML_DSA_65) ? 192 : 256;
        var scheme = new Composite(COMPOSITES.branch(String.valueOf(arc)), Binding.of(name, preHash), mlDsa, classical);
        return new Algorithm(name, STANDARD, strength, scheme);
    }
}

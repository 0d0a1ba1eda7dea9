package org.chancery.keys;

import static org.chancery.keys.Digest.SHA_256;
import static org.chancery.keys.Digest.SHA_384;
import static org.chancery.keys.Digest.SHA_512;
import static org.chancery.keys.Standing.ICAO;
import static org.chancery.keys.Standing.STANDARD;
import static org.chancery.keys.internal.scheme.Rsa.Padding.PKCS1;
import static org.chancery.keys.internal.scheme.Rsa.Padding.PSS;

import java.util.List;
import java.util.stream.Collectors;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.asn1.teletrust.TeleTrusTObjectIdentifiers;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.MLDSAParameters;
import org.chancery.keys.internal.scheme.Ecdsa;
import org.chancery.keys.internal.scheme.MlDsa;
import org.chancery.keys.internal.scheme.Rsa;

/** The catalogue: every algorithm that Chancery signs with. */
public final class Algorithms {
    private static final List<Algorithm> ALL = List.of(
            new Algorithm(
                    "ML-DSA-44",
                    STANDARD,
                    128,
                    new MlDsa(NISTObjectIdentifiers.id_ml_dsa_44, MLDSAParameters.ml_dsa_44, 1, 1312, 2420)),
            new Algorithm(
                    "ML-DSA-65",
                    STANDARD,
                    192,
                    new MlDsa(NISTObjectIdentifiers.id_ml_dsa_65, MLDSAParameters.ml_dsa_65, 2, 1952, 3309)),
            new Algorithm(
                    "ML-DSA-87",
                    STANDARD,
                    256,
                    new MlDsa(NISTObjectIdentifiers.id_ml_dsa_87, MLDSAParameters.ml_dsa_87, 3, 2592, 4627)),
            new Algorithm("RSA-PSS-2048", ICAO, 112, new Rsa(2048, PSS, SHA_256)),
            new Algorithm("RSA-PSS-3072", ICAO, 128, new Rsa(3072, PSS, SHA_256)),
            new Algorithm("RSA-PSS-4096", ICAO, 128, new Rsa(4096, PSS, SHA_384)),
            new Algorithm("RSA-PKCS1-2048", ICAO, 112, new Rsa(2048, PKCS1, SHA_256)),
            new Algorithm("RSA-PKCS1-3072", ICAO, 128, new Rsa(3072, PKCS1, SHA_256)),
            new Algorithm("RSA-PKCS1-4096", ICAO, 128, new Rsa(4096, PKCS1, SHA_384)),
            new Algorithm("ECDSA-P256", ICAO, 128, new Ecdsa(SECObjectIdentifiers.secp256r1, SHA_256)),
            new Algorithm("ECDSA-P384", ICAO, 192, new Ecdsa(SECObjectIdentifiers.secp384r1, SHA_384)),
            new Algorithm("ECDSA-P521", ICAO, 256, new Ecdsa(SECObjectIdentifiers.secp521r1, SHA_512)),
            new Algorithm(
                    "ECDSA-brainpoolP256r1", ICAO, 128, new Ecdsa(TeleTrusTObjectIdentifiers.brainpoolP256r1, SHA_256)),
            new Algorithm(
                    "ECDSA-brainpoolP384r1", ICAO, 192, new Ecdsa(TeleTrusTObjectIdentifiers.brainpoolP384r1, SHA_384)),
            new Algorithm(
                    "ECDSA-brainpoolP512r1",
                    ICAO,
                    256,
                    new Ecdsa(TeleTrusTObjectIdentifiers.brainpoolP512r1, SHA_512)));

    private Algorithms() {}

    public static List<Algorithm> all() {
        return ALL;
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
                .orElseThrow(() -> new IllegalArgumentException("Unknown algorithm '" + name + "'. Known are: "
                        + ALL.stream().map(Algorithm::name).collect(Collectors.joining(", "))));
    }

    /** The entries that can sign with such a key, the preferred one first. None for a foreign or damaged key. */
    public static List<Algorithm> forKey(SubjectPublicKeyInfo key) {
        return ALL.stream().filter(algorithm -> algorithm.fits(key)).toList();
    }
}

package org.chancery.icao.inspect;

import java.util.Optional;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.operator.DefaultAlgorithmNameFinder;
import org.chancery.icao.cms.Signer;
import org.chancery.keys.Digest;
import org.chancery.keys.Standing;
import org.chancery.keys.verification.SignatureScheme;
import org.jspecify.annotations.Nullable;

/**
 * A signature's algorithm in words.
 *
 * @param standing empty for SHA-1, and for what Chancery does not know
 */
public record SignatureAlgorithm(String name, Optional<Standing> standing) {
    /** Of a certificate, CRL or request. */
    public static SignatureAlgorithm of(AlgorithmIdentifier identifier) {
        return of(identifier, null);
    }

    static SignatureAlgorithm of(Signer signer) {
        return of(
                signer.signatureAlgorithm(), Digest.of(signer.digestAlgorithm()).orElse(null));
    }

    private static SignatureAlgorithm of(AlgorithmIdentifier identifier, @Nullable Digest cmsDigest) {
        return SignatureScheme.of(identifier, cmsDigest)
                .map(scheme -> switch (scheme) {
                    case SignatureScheme.RsaPkcs1 rsa -> classical("RSA-PKCS1", rsa.hash());
                    case SignatureScheme.RsaPss rsa -> classical("RSA-PSS", rsa.hash());
                    case SignatureScheme.Ecdsa ecdsa -> classical("ECDSA", ecdsa.hash());
                    case SignatureScheme.Dsa dsa -> classical("DSA", dsa.hash());
                    case SignatureScheme.Pure pure -> new SignatureAlgorithm(pure.name(), Optional.of(pure.standing()));
                })
                .orElseGet(() -> new SignatureAlgorithm(
                        new DefaultAlgorithmNameFinder().getAlgorithmName(identifier), Optional.empty()));
    }

    /** Doc 9303 Part 12, 4.1.6. */
    private static SignatureAlgorithm classical(String family, Digest hash) {
        return new SignatureAlgorithm(
                family + " with " + hash, hash == Digest.SHA_1 ? Optional.empty() : Optional.of(Standing.ICAO));
    }
}

package org.chancery.keys.verification;

import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.keys.Digest;
import org.chancery.keys.Standing;
import org.jspecify.annotations.Nullable;

/** What a signature algorithm identifier means. */
public sealed interface SignatureScheme {
    record RsaPkcs1(Digest hash) implements SignatureScheme {}

    record RsaPss(Digest hash, Digest maskHash, int saltLength) implements SignatureScheme {}

    /** A plain signature is r and s side by side (BSI TR-03111) instead of a DER sequence. */
    record Ecdsa(Digest hash, boolean plain) implements SignatureScheme {}

    record Dsa(Digest hash) implements SignatureScheme {}

    /** A post-quantum algorithm. One identifier names both the key and the signature, which covers the whole message. */
    record Pure(ASN1ObjectIdentifier id, String name, Standing standing) implements SignatureScheme {}

    /**
     * Empty if the identifier or its parameters are not understood.
     *
     * @param cmsDigest a SignerInfo's digest, which completes an identifier that names only the type of key
     */
    static Optional<SignatureScheme> of(AlgorithmIdentifier identifier, @Nullable Digest cmsDigest) {
        return SchemeIdentifiers.read(identifier, cmsDigest);
    }

    /** The hash that is signed in place of the message, if there is one. */
    default Optional<Digest> digest() {
        return switch (this) {
            case RsaPkcs1 scheme -> Optional.of(scheme.hash());
            case RsaPss scheme -> Optional.of(scheme.hash());
            case Ecdsa scheme -> Optional.of(scheme.hash());
            case Dsa scheme -> Optional.of(scheme.hash());
            case Pure _ -> Optional.empty();
        };
    }
}

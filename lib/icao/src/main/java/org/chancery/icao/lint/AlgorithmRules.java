package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.cms.Signer;
import org.chancery.keys.Digest;
import org.chancery.keys.Standing;
import org.chancery.keys.verification.SignatureScheme;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.jspecify.annotations.Nullable;

/** Which algorithms and keys are admitted, and how they are named. */
final class AlgorithmRules {
    /** A signature algorithm as an object names it, and what that means if it is understood. */
    record Named(AlgorithmIdentifier identifier, Optional<SignatureScheme> scheme) {
        static Named of(AlgorithmIdentifier identifier, @Nullable Digest cmsDigest) {
            return new Named(identifier, SignatureScheme.of(identifier, cmsDigest));
        }
    }

    static final List<Rule<Named>> SIGNATURE = List.of(
            error("algorithm.known", part12("4.1.6"))
                    .requires(
                            named -> named.scheme().isPresent(),
                            named -> "the signature algorithm "
                                    + named.identifier().getAlgorithm()
                                    + ", with these parameters, is neither Doc 9303's nor one that Chancery knows"),
            error("algorithm.hash", part12("4.1.6.4"))
                    .requires(
                            named -> !named.scheme()
                                    .flatMap(SignatureScheme::digest)
                                    .equals(Optional.of(Digest.SHA_1)),
                            "the signature uses SHA-1; only SHA-224, SHA-256, SHA-384 and SHA-512 are admitted"),
            error("algorithm.parameters", "RFC 4055 §5; RFC 5758 §3")
                    .requires(
                            AlgorithmRules::hasRightParameters,
                            "the signature algorithm's parameters must be NULL for RSA v1.5, and absent for ECDSA and DSA"),
            warning("algorithm.post-quantum", part12("4.1.6"))
                    .reports(named -> standingOf(named.identifier()).map(text -> "the signature is " + text)));

    static final List<Rule<VerifyingKey>> KEY = List.of(
            error("key.known", part12("4.1.6"))
                    .requires(VerifyingKey::usable, key -> "the public key cannot be used: " + key.description()),
            error("key.explicit-curve", part12("4.1.6.3"))
                    .requires(
                            key -> key.icaoForm().equals(key.info()),
                            "an EC key must have explicit parameters with the cofactor, and uncompressed points"),
            error("key.strength", "NIST SP 800-131A")
                    .requires(key -> !key.weak(), key -> key.description() + " gives less than 112 bits of security"),
            warning("key.post-quantum", part12("4.1.6"))
                    .reports(key -> standingOf(key.info().getAlgorithm()).map(text -> "the public key is " + text)));

    /** For finished files that carry the key to check them with. A draft has no signature yet. */
    static final List<Rule<Verdict>> VERDICT = List.of(
            error("signature.valid", "RFC 5280 §4.1.1.3; RFC 5652 §5.6")
                    .reports(verdict -> verdict instanceof Verdict.Invalid(String reason)
                            ? Optional.of("the signature is invalid: " + reason)
                            : Optional.empty()),
            warning("signature.regular", "RFC 8017 §9.2; NIST SP 800-131A")
                    .reports(verdict -> verdict instanceof Verdict.Valid(List<String> warnings) && !warnings.isEmpty()
                            ? Optional.of("the signature is valid, but " + String.join("; ", warnings))
                            : Optional.empty()));

    private AlgorithmRules() {}

    private static boolean hasRightParameters(Named named) {
        ASN1Encodable parameters = named.identifier().getParameters();
        return named.scheme()
                .map(scheme -> switch (scheme) {
                    case SignatureScheme.RsaPkcs1 _ -> parameters instanceof ASN1Null;
                    case SignatureScheme.RsaPss _ -> true;
                    case SignatureScheme.Ecdsa _, SignatureScheme.Dsa _, SignatureScheme.Pure _ -> parameters == null;
                })
                .orElse(true);
    }

    /** Whether it is SHAKE under a post-quantum signature, as the CMS profiles of some of them demand. */
    static boolean hashesWithShake(Signer signer) {
        AlgorithmIdentifier digest = signer.digestAlgorithm();
        return digest.getParameters() == null
                && Digest.of(digest).filter(Digest::shake).isPresent()
                && postQuantum(signer.signatureAlgorithm()).isPresent();
    }

    private static Optional<SignatureScheme.Pure> postQuantum(AlgorithmIdentifier identifier) {
        return SignatureScheme.of(new AlgorithmIdentifier(identifier.getAlgorithm()), null)
                .filter(SignatureScheme.Pure.class::isInstance)
                .map(SignatureScheme.Pure.class::cast);
    }

    private static Optional<String> standingOf(AlgorithmIdentifier identifier) {
        return postQuantum(identifier).map(AlgorithmRules::standing);
    }

    private static String standing(SignatureScheme.Pure algorithm) {
        String status = algorithm.standing() == Standing.STANDARD
                ? "standardized by NIST and the IETF"
                : "without a final standard";
        return "%s (standing: %s), %s. Doc 9303 does not admit it, and inspection systems need not verify it"
                .formatted(algorithm.name(), algorithm.standing(), status);
    }
}

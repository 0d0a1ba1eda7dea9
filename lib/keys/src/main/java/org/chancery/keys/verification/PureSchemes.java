package org.chancery.keys.verification;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Standing;
import org.chancery.keys.internal.scheme.Composite;
import org.chancery.keys.internal.scheme.Ecdsa;
import org.chancery.keys.internal.scheme.Falcon;
import org.chancery.keys.internal.scheme.Half;
import org.chancery.keys.internal.scheme.MlDsa;
import org.chancery.keys.internal.scheme.Rsa;
import org.chancery.keys.internal.scheme.SlhDsa;
import org.chancery.keys.internal.scheme.VerifiedOnly;
import org.chancery.keys.verification.SignatureScheme.Pure;

/** The catalogue's post-quantum algorithms, by the one identifier that names both their keys and their signatures. */
final class PureSchemes {
    private record Entry(Pure scheme, Reader reader) {}

    private interface Reader {
        PureKey.Verifier read(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException;
    }

    private static final Map<ASN1ObjectIdentifier, Entry> ENTRIES = Stream.concat(
                    Algorithms.all().stream().filter(Algorithm::postQuantum).map(PureSchemes::entry),
                    Algorithms.verifiedOnly().stream().map(PureSchemes::entry))
            .collect(Collectors.toUnmodifiableMap(entry -> entry.scheme().id(), entry -> entry));

    private PureSchemes() {}

    static Optional<Pure> scheme(ASN1ObjectIdentifier id) {
        return Optional.ofNullable(ENTRIES.get(id)).map(Entry::scheme);
    }

    /** Throws for a damaged key of a known type. */
    static KeyMaterial read(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException {
        Entry entry = ENTRIES.get(info.getAlgorithm().getAlgorithm());
        if (entry == null) {
            return UnusableKey.unknown(info, info.getAlgorithm().getAlgorithm().getId());
        }
        if (info.getAlgorithm().getParameters() != null) {
            throw new InvalidKeyException("A key for " + entry.scheme().name() + " has no parameters");
        }
        return new PureKey(info, entry.scheme(), entry.reader().read(info));
    }

    private static Entry entry(Algorithm algorithm) {
        ASN1ObjectIdentifier id = algorithm.signatureIdentifier().getAlgorithm();
        return new Entry(new Pure(id, algorithm.name(), algorithm.standing()), info -> verifier(algorithm, info));
    }

    private static PureKey.Verifier verifier(Algorithm algorithm, SubjectPublicKeyInfo info)
            throws GeneralSecurityException, IOException {
        if (!algorithm.fits(info)) {
            throw new InvalidKeyException("Not a key for " + algorithm);
        }
        return switch (algorithm.scheme()) {
            case MlDsa _ -> PureVerifiers.mlDsa(info);
            case SlhDsa scheme -> PureVerifiers.slhDsa(scheme, info);
            case Falcon scheme -> PureVerifiers.falcon(scheme, info);
            case Composite scheme -> CompositeVerifier.of(scheme, info);
            case Ecdsa _, Rsa _, Half _ -> throw new IllegalStateException(algorithm + " has no identifier of its own");
        };
    }

    private static Entry entry(VerifiedOnly algorithm) {
        return new Entry(new Pure(algorithm.oid(), algorithm.name(), Standing.STANDARD), info -> switch (algorithm) {
            case VerifiedOnly.Hss _ -> PureVerifiers.hss(info);
            case VerifiedOnly.EdComposite scheme -> CompositeVerifier.of(scheme, info);
        });
    }
}

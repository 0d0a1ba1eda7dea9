package org.chancery.icao.inspect;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/** The certificates at hand, searched for the key that made a signature. Unlike anchors, they need not be CSCAs. */
final class Issuers {
    private final List<Certificate> all;
    private final Map<KeyIdentifier, List<Certificate>> byIdentifier;
    private final Map<Name, List<Certificate>> byName;

    /** Whom an object names as its signer, and how to put that to the test. */
    private record Claim(Name issuer, Optional<KeyIdentifier> authority, Function<VerifyingKey, Verdict> test) {
        static Claim of(Certificate certificate) {
            return new Claim(certificate.issuer(), certificate.authorityKeyIdentifier(), certificate::verify);
        }

        /** With a key identifier, a namesake is only another generation of that CSCA, and its failure means nothing. */
        boolean pointsTo(Certificate candidate) {
            return authority.map(candidate.keyIdentifier()::equals).orElseGet(() -> issuer.equals(candidate.subject()));
        }
    }

    Issuers(Collection<Certificate> certificates) {
        all = certificates.stream().distinct().toList();
        byIdentifier = all.stream().collect(groupingBy(Certificate::keyIdentifier));
        byName = all.stream().collect(groupingBy(Certificate::subject));
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    SignatureCheck check(Certificate certificate) {
        Claim claim = Claim.of(certificate);
        boolean maybeSelfSigned =
                claim.pointsTo(certificate) || certificate.subject().equals(certificate.issuer());
        return check(claim, maybeSelfSigned ? List.of(certificate) : List.of());
    }

    /** Being self-signed does not count here. */
    SignatureCheck checkAgainstGiven(Certificate certificate) {
        return check(Claim.of(certificate), List.of());
    }

    SignatureCheck check(Crl crl) {
        return check(new Claim(crl.issuer(), crl.authorityKeyIdentifier(), crl::verify), List.of());
    }

    SignatureCheck check(SignedData signedData) {
        return SignatureCheck.worst(
                signedData.signers().stream().map(this::check).toList());
    }

    Optional<Certificate> certificateOf(Signer signer) {
        return signer.certificate()
                .or(() -> all.stream().filter(signer.id()::names).findFirst());
    }

    private SignatureCheck check(Signer signer) {
        return certificateOf(signer)
                .map(certificate -> SignatureCheck.of(signer.verify(certificate.key()), "the key of " + certificate))
                .orElseGet(() ->
                        SignatureCheck.unchecked("the signer's certificate (" + signer.id() + ") is not at hand"));
    }

    private SignatureCheck check(Claim claim, List<Certificate> itself) {
        List<Certificate> candidates = Stream.of(
                        itself,
                        claim.authority().map(byIdentifier::get).orElse(List.of()),
                        byName.getOrDefault(claim.issuer(), List.of()))
                .flatMap(List::stream)
                .distinct()
                .toList();
        Optional<SignatureCheck> failure = Optional.empty();
        for (Certificate candidate : candidates) {
            SignatureCheck check = SignatureCheck.of(
                    claim.test().apply(candidate.key()),
                    itself.contains(candidate) ? "its own key" : "the key of " + candidate);
            if (check.isValid()) {
                return check;
            }
            if (failure.isEmpty() && claim.pointsTo(candidate)) {
                failure = Optional.of(check);
            }
        }
        String key =
                claim.authority().map(identifier -> "the key " + identifier).orElse("the key");
        return failure.orElseGet(() -> SignatureCheck.unchecked(key + " of " + claim.issuer() + " is not at hand"));
    }
}

package org.chancery.icao.internal.anchoring;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.internal.anchoring.Evidence.Csca;
import org.chancery.icao.internal.anchoring.Evidence.SignedCrl;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Name;

/**
 * What the CRLs revoke. A revoked root or link voids its key and each successor that the key linked, and the revoked
 * key may itself sign that last CRL (Doc 9303 Part 12, 4.1.5.1). So the CRLs of all keys count that officers do not bar.
 */
final class Voiding {
    private final Reach reach;
    private final List<SignedCrl> crls;
    private final Set<String> certificates = new HashSet<>();
    private final Map<AnchorId, String> keys = new HashMap<>();

    Voiding(Evidence evidence, Reach reach) {
        this.reach = reach;
        crls = evidence.crls();
        List<AnchorId> reached = evidence.cscas().stream()
                .map(Csca::anchor)
                .distinct()
                .filter(reach::has)
                .toList();
        for (AnchorId key : reached) {
            for (Csca csca : reach.vouched(key)) {
                revocationOf(csca).ifPresent(when -> {
                    certificates.add(csca.fingerprint());
                    keys.putIfAbsent(key, "its certificate " + csca.fingerprint() + " was revoked " + when);
                });
            }
        }
        Set<AnchorId> revoked = Set.copyOf(keys.keySet());
        for (AnchorId key : revoked.isEmpty() ? List.<AnchorId>of() : reached) {
            if (lineage(key).stream().anyMatch(revoked::contains)) {
                keys.putIfAbsent(key, "an earlier key, which linked it, was revoked");
            }
        }
    }

    /** With the reason for each. */
    Map<AnchorId, String> keys() {
        return keys;
    }

    boolean revokes(String cscaFingerprint) {
        return certificates.contains(cscaFingerprint);
    }

    boolean revokesSigner(Certificate signer, Set<AnchorId> signedBy) {
        return crls.stream().anyMatch(crl -> revokesSigner(crl, signer, signedBy));
    }

    /** A CRL speaks for all its country's signers (Appendix D), unless two CSCAs there are known to be apart. */
    boolean revokesSigner(SignedCrl signed, Certificate signer, Set<AnchorId> signedBy) {
        if (signed.crl().entry(signer.serial()).isEmpty()) {
            return false;
        }
        Optional<String> own = authorityCode(signedBy);
        Set<AnchorId> signers = signersOf(signed, signer);
        Optional<String> theirs = authorityCode(signers);
        return !signers.isEmpty() && (own.isEmpty() || theirs.isEmpty() || own.equals(theirs));
    }

    private Optional<String> authorityCode(Set<AnchorId> ofKeys) {
        return ofKeys.stream()
                .flatMap(key -> reach.vouched(key).stream())
                .flatMap(csca -> csca.certificate().authorityCode().stream())
                .findFirst();
    }

    private Optional<String> revocationOf(Csca csca) {
        if (csca.origin() == Evidence.Origin.OWN_REVOKED) {
            return Optional.of("by this installation's CSCA");
        }
        return crls.stream()
                .flatMap(signed ->
                        signed.crl().entry(csca.certificate().serial()).filter(_ -> speaksFor(signed, csca)).stream())
                .findFirst()
                .map(entry -> "on " + entry.revoked());
    }

    /** Roots often have serials such as 1, so here a shared country is not enough. */
    private boolean speaksFor(SignedCrl signed, Csca csca) {
        Name issuer = csca.certificate().issuer();
        return signersOf(signed, csca.certificate()).stream()
                .filter(signer -> signer.country().equals(csca.anchor().country()))
                .anyMatch(signer -> issuer.equals(signed.crl().issuer())
                        || signed.crl().formerNames().contains(issuer)
                        || lineage(signer).contains(csca.anchor()));
    }

    private Set<AnchorId> signersOf(SignedCrl signed, Certificate listed) {
        String country = AnchorId.countryOf(signed.crl().issuer());
        return country.equals(AnchorId.countryOf(listed.issuer())) ? reach.among(signed.signedBy(), country) : Set.of();
    }

    /** This key and those before it. Some CSCAs also link backwards, which makes no successor. */
    private Set<AnchorId> lineage(AnchorId last) {
        var lineage = new HashSet<>(Set.of(last));
        var open = new ArrayDeque<>(lineage);
        while (!open.isEmpty()) {
            AnchorId key = open.remove();
            for (Csca link : reach.vouched(key)) {
                for (AnchorId issuer : reach.among(link.signedBy(), key.country())) {
                    if (!birth(issuer).isAfter(birth(key)) && lineage.add(issuer)) {
                        open.add(issuer);
                    }
                }
            }
        }
        return lineage;
    }

    private Instant birth(AnchorId key) {
        return reach.vouched(key).stream()
                .map(csca -> csca.certificate().validity().notBefore())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}

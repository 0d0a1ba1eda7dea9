package org.chancery.icao.trust;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.x509.Certificate;

/** Whether one document meets the policy of each country that it claims to be from. */
final class PolicyCheck {
    private final Set<String> claimed = new TreeSet<>();
    private final Set<String> met = new HashSet<>();
    private final Set<String> unconfirmed = new HashSet<>();

    void claim(String country) {
        claimed.add(country);
    }

    void signedBy(Certificate signer, Optional<Anchor> anchor) {
        String country = AnchorId.countryOf(signer.issuer());
        claim(country);
        anchor.filter(csca -> signer.key().postQuantum() && csca.key().postQuantum())
                .ifPresent(csca -> (csca.meetsPostQuantum() ? met : unconfirmed).add(country));
    }

    /** Empty where the policy says nothing of this document. */
    Optional<Step> step(Policy policy, Instant at) {
        List<String> bound =
                claimed.stream().filter(country -> policy.binds(country, at)).toList();
        if (bound.isEmpty() && !policy.postQuantum()) {
            return claimed.stream()
                    .filter(policy.postQuantumFrom()::containsKey)
                    .findFirst()
                    .map(country -> Check.POLICY.passed("post-quantum signatures are required of " + country
                            + " only from " + policy.postQuantumFrom().get(country)));
        }
        if (!bound.isEmpty() && met.containsAll(bound)) {
            return Optional.of(Check.POLICY.passed("the DS's signature and the CSCA's are post-quantum"));
        }
        String failing = bound.stream()
                .filter(country -> !met.contains(country))
                .findFirst()
                .orElse("");
        String since = policy.postQuantum()
                ? ""
                : ", for " + failing + " since " + policy.postQuantumFrom().get(failing);
        String why = unconfirmed.contains(failing)
                ? "; this CSCA key is trusted only through a classical signature, and officers have not confirmed it"
                : "";
        return Optional.of(Check.POLICY.failed(
                "post-quantum signatures are required of both the DS and a trusted CSCA" + since + why));
    }
}

package org.chancery.icao.trust;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.deviation.DocumentFacts;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.ListSignature;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;

/**
 * What the issuing state has announced about a document (Doc 9303 Part 12, 10). It explains a failure to whoever judges
 * the case, and never excuses one: "the hash is wrong in this series" would let any forgery in that series pass.
 */
final class KnownDeviations {
    private final Anchors anchors;
    private final Revocations revocations;
    private final Holdings holdings;
    private final Map<String, List<Held>> byCountry = new ConcurrentHashMap<>();

    private record Held(DeviationList list, Optional<String> objection) {}

    KnownDeviations(Anchors anchors, Revocations revocations, Holdings holdings) {
        this.anchors = anchors;
        this.revocations = revocations;
        this.holdings = holdings;
    }

    List<Step> check(Certificate signer, Supplier<DocumentFacts> document) {
        List<Held> lists = byCountry.computeIfAbsent(
                AnchorId.countryOf(signer.issuer()),
                country -> holdings.deviationLists(country).stream()
                        .map(list -> new Held(list, objectionTo(list, country)))
                        .toList());
        if (lists.isEmpty()) {
            return List.of();
        }
        DocumentFacts facts = document.get();
        List<Step> steps = lists.stream()
                .flatMap(held -> steps(held, signer, facts))
                .distinct()
                .toList();
        return steps.isEmpty()
                ? List.of(Check.DEVIATIONS.passed("the state's deviation list does not cover this document"))
                : steps;
    }

    private static Stream<Step> steps(Held held, Certificate signer, DocumentFacts facts) {
        if (held.objection().isPresent()) {
            return Stream.of(Check.DEVIATIONS.warning(
                    "a deviation list does not count: " + held.objection().get()));
        }
        return held.list().applyingTo(signer, facts).stream()
                .map(match -> Check.DEVIATIONS.warning(
                        (match.certain() ? "known deviation: " : "a known deviation may apply: ")
                                + match.deviation().descriptions().stream()
                                        .map(Object::toString)
                                        .collect(joining("; "))));
    }

    private Optional<String> objectionTo(DeviationList list, String country) {
        ListSignature signature = ListSignature.of(list.signedData(), CertificateKind.DEVIATION_LIST_SIGNER);
        if (signature.fault().isPresent()) {
            return signature.fault();
        }
        Certificate signer = signature.signer().orElseThrow();
        Optional<Anchor> anchor = Issuance.of(signer, anchors)
                .anchor()
                .filter(found -> found.withdrawal().isEmpty());
        if (anchor.isEmpty() || !AnchorId.countryOf(signer.issuer()).equals(country)) {
            return Optional.of("its signer does not chain to a trusted CSCA of its country");
        }
        return revocations.revocationOf(signer, anchor.get()).map(_ -> "its signer's certificate was revoked");
    }
}

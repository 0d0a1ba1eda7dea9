package org.chancery.icao.trust;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.verification.Verdict;

/** Which anchor issued a DS certificate. It is present only if its key verified the signature and its name matched. */
record Issuance(Step step, Optional<Anchor> anchor) {
    static Issuance of(Certificate signer, Anchors anchors) {
        List<Anchor> candidates = anchors.candidates(signer.issuer(), signer.authorityKeyIdentifier());
        Optional<Step> refusal = Optional.empty();
        for (Anchor anchor : candidates) {
            Verdict verdict = signer.verify(anchor.key());
            Step step = Step.of(Check.ANCHOR, "the DS certificate's signature by " + signer.issuer(), verdict);
            if (verdict.isValid()) {
                step = anchor.withdrawal().map(Issuance::withdrawn).orElse(step);
                return anchor.isNamed(signer.issuer()) ? new Issuance(step, Optional.of(anchor)) : misnamed(signer);
            }
            // A namesake that does not verify is just another generation of that CSCA, not a sign of forgery.
            if (refusal.isEmpty()
                    && signer.authorityKeyIdentifier()
                            .filter(anchor::isIdentifiedBy)
                            .isPresent()) {
                refusal = Optional.of(step);
            }
        }
        Step step = refusal.or(() -> barred(signer, anchors)).orElseGet(() -> unknown(signer));
        return new Issuance(step, Optional.empty());
    }

    private static Optional<Step> barred(Certificate signer, Anchors anchors) {
        return anchors.barred(signer.issuer(), signer.authorityKeyIdentifier()).stream()
                .filter(anchor -> signer.verify(anchor.key()).isValid())
                .findFirst()
                .flatMap(Anchor::withdrawal)
                .map(Issuance::withdrawn);
    }

    private static Step withdrawn(String reason) {
        return Check.ANCHOR.failed("the CSCA key that signed the DS certificate is no longer trusted: " + reason);
    }

    private static Issuance misnamed(Certificate signer) {
        String detail = "the DS certificate names " + signer.issuer()
                + " as its issuer, but the CSCA key that signed it is trusted under another name";
        return new Issuance(Check.ANCHOR.failed(detail), Optional.empty());
    }

    private static Step unknown(Certificate signer) {
        String key =
                signer.authorityKeyIdentifier().map(id -> " with key " + id).orElse("");
        return new Step(
                Check.ANCHOR,
                Outcome.ISSUER_UNKNOWN,
                "issuer unknown: no trusted key signed the DS certificate, which names " + signer.issuer() + key);
    }
}

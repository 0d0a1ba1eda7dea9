package org.chancery.icao.inspect;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.Outcome;
import org.chancery.icao.trust.Result;
import org.chancery.keys.Standing;

/** The answer of passive authentication, as the command line and the service both give it. It holds no personal data. */
public record VerificationReport(
        boolean valid,
        Result result,
        List<String> reasons,
        List<String> warnings,
        Instant at,
        List<StepLine> steps,
        List<SignatureLine> signatures) {

    public record StepLine(String check, Outcome outcome, String detail) {}

    /** Who signed, {@code DS} or {@code CSCA}, and with what. */
    public record SignatureLine(String by, String algorithm, String standing) {
        private static SignatureLine of(String by, SignatureAlgorithm algorithm) {
            return new SignatureLine(
                    by,
                    algorithm.name(),
                    algorithm.standing().map(Standing::toString).orElse("none"));
        }
    }

    public static VerificationReport of(Authentication authentication, Instant at) {
        var signatures = new ArrayList<SignatureLine>();
        for (Signer signer : authentication.signers()) {
            signatures.add(SignatureLine.of("DS", SignatureAlgorithm.of(signer)));
            signer.certificate()
                    .map(certificate -> SignatureAlgorithm.of(certificate.signatureAlgorithm()))
                    .ifPresent(algorithm -> signatures.add(SignatureLine.of("CSCA", algorithm)));
        }
        return new VerificationReport(
                authentication.valid(),
                authentication.result(),
                authentication.reasons(),
                authentication.warnings(),
                at,
                authentication.steps().stream()
                        .map(step -> new StepLine(step.check().toString(), step.outcome(), step.detail()))
                        .toList(),
                List.copyOf(signatures));
    }
}

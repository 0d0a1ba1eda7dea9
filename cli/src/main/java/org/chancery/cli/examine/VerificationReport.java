package org.chancery.cli.examine;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.inspect.SignatureAlgorithm;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.trust.Authentication;
import org.chancery.keys.Standing;

/** Each step of passive authentication, and the verdict. */
public record VerificationReport(
        boolean valid,
        List<String> reasons,
        List<String> warnings,
        String at,
        List<StepLine> steps,
        List<SignatureLine> signatures) {
    public record StepLine(String check, String outcome, String detail) {}

    public record SignatureLine(String by, String algorithm, String standing) {
        SignatureLine(String by, SignatureAlgorithm algorithm) {
            this(
                    by,
                    algorithm.name(),
                    algorithm.standing().map(Standing::toString).orElse("none"));
        }
    }

    static VerificationReport of(DocumentFiles files, Authentication result, Instant at) {
        List<StepLine> steps = result.steps().stream()
                .map(step ->
                        new StepLine(step.check().toString(), step.outcome().toString(), step.detail()))
                .toList();
        return new VerificationReport(
                result.valid(), result.reasons(), result.warnings(), at.toString(), steps, signaturesIn(files));
    }

    private static List<SignatureLine> signaturesIn(DocumentFiles files) {
        var lines = new ArrayList<SignatureLine>();
        for (Signer signer : signers(files)) {
            lines.add(new SignatureLine("DS", SignatureAlgorithm.of(signer)));
            signer.certificate()
                    .ifPresent(certificate -> lines.add(
                            new SignatureLine("CSCA", SignatureAlgorithm.of(certificate.signatureAlgorithm()))));
        }
        return lines;
    }

    private static List<Signer> signers(DocumentFiles files) {
        try {
            return files.find(ElementaryFile.SOD)
                    .map(sod -> SecurityObject.read(sod).signedData().signers())
                    .orElse(List.of());
        } catch (MalformedException reportedAsAStep) {
            return List.of();
        }
    }

    public void print(Output output) {
        output.table(steps.stream()
                .map(step -> List.of(step.check(), step.outcome(), step.detail()))
                .toList());
        output.line("");
        signatures.forEach(line -> output.line(
                "The " + line.by() + " signs with " + line.algorithm() + " (standing: " + line.standing() + ")"));
        output.line((valid ? "VALID at " : "NOT VALID at ") + at);
        reasons.forEach(reason -> output.line("  " + reason));
    }
}

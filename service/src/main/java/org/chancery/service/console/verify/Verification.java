package org.chancery.service.console.verify;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.trust.Check;
import org.chancery.icao.trust.Outcome;
import org.chancery.keys.Standing;
import org.chancery.service.api.Words;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Tone;

/** The verdict on one document. It holds the names of its files, and nothing of their content. */
public record Verification(VerificationReport report, List<ElementaryFile> examined, List<String> passedOver)
        implements Screen {
    private static final Map<String, String> STEPS = Map.ofEntries(
            Map.entry(Check.SECURITY_OBJECT.toString(), "Security object"),
            Map.entry(Check.HASHES.toString(), "Data group hashes"),
            Map.entry(Check.CARD_ACCESS.toString(), "Access protocols"),
            Map.entry(Check.HYBRID.toString(), "Both signatures"),
            Map.entry(Check.DOCUMENT_SIGNER.toString(), "Document Signer"),
            Map.entry(Check.SIGNATURE.toString(), "Signature"),
            Map.entry(Check.ANCHOR.toString(), "Trusted CSCA"),
            Map.entry(Check.VALIDITY.toString(), "Validity"),
            Map.entry(Check.KEY_USAGE.toString(), "Key usage"),
            Map.entry(Check.EXTENSIONS.toString(), "Extensions"),
            Map.entry(Check.DOCUMENT_TYPE.toString(), "Document type"),
            Map.entry(Check.ISSUING_STATE.toString(), "Issuing state"),
            Map.entry(Check.REVOCATION.toString(), "Revocation"),
            Map.entry(Check.DEVIATIONS.toString(), "Declared deviations"),
            Map.entry(Check.POLICY.toString(), "Post-quantum policy"));

    /** The answer, and what it means for whoever holds the document. */
    public record Verdict(String title, String meaning, Tone tone) {}

    public Verdict verdict() {
        return switch (report.result()) {
            case VALID ->
                new Verdict(
                        "Valid",
                        "These files are as a trusted issuer signed them. That cannot tell a chip from its copy.",
                        Tone.GOOD);
            case REVOCATION_UNDETERMINED ->
                new Verdict(
                        "Valid, but revocation is undetermined",
                        "These files are as a trusted issuer signed them, but no current CRL says whether their signer still counts.",
                        Tone.WARNING);
            case INVALID -> new Verdict("Not valid", "Do not rely on these files.", Tone.BAD);
            case ISSUER_UNKNOWN ->
                new Verdict(
                        "Cannot tell: the issuer is not trusted here",
                        "That makes the document neither good nor forged.",
                        Tone.WARNING);
            case ALGORITHM_UNSUPPORTED ->
                new Verdict(
                        "Cannot tell: an algorithm is not supported",
                        "That makes the document neither good nor forged.",
                        Tone.WARNING);
        };
    }

    public static String title(VerificationReport.StepLine step) {
        return STEPS.getOrDefault(step.check(), step.check());
    }

    public static String words(Outcome outcome) {
        return switch (outcome) {
            case PASSED, WARNING, FAILED -> outcome.toString();
            case ISSUER_UNKNOWN, ALGORITHM_UNSUPPORTED, REVOCATION_UNDETERMINED -> "cannot tell";
        };
    }

    public static Tone tone(Outcome outcome) {
        return switch (outcome) {
            case PASSED -> Tone.GOOD;
            case FAILED -> Tone.BAD;
            case WARNING, ISSUER_UNKNOWN, ALGORITHM_UNSUPPORTED, REVOCATION_UNDETERMINED -> Tone.WARNING;
        };
    }

    /** Empty for an algorithm outside the catalogue. */
    public static Optional<Standing> standing(VerificationReport.SignatureLine signature) {
        return Words.parse(Standing.class, signature.standing());
    }
}

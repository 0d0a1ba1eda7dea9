package org.chancery.icao.trust;

import org.chancery.keys.verification.Verdict;

/** One check and its outcome. The detail is for people, and holds no personal data. */
public record Step(Check check, Outcome outcome, String detail) {
    /** The subject names the signature, such as "the signature of EF.SOD". */
    static Step of(Check check, String subject, Verdict verdict) {
        return switch (verdict) {
            case Verdict.Valid(var warnings) when warnings.isEmpty() -> check.passed(subject + " is valid");
            case Verdict.Valid(var warnings) ->
                check.warning(subject + " is valid, but " + String.join("; ", warnings));
            case Verdict.Invalid(var reason) -> check.failed(subject + " is invalid: " + reason);
            case Verdict.Unsupported(var reason) ->
                new Step(check, Outcome.ALGORITHM_UNSUPPORTED, subject + " cannot be checked: " + reason);
        };
    }
}

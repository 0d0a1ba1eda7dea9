package org.chancery.icao.inspect;

import java.util.List;
import java.util.Optional;
import org.chancery.keys.verification.Verdict;

/**
 * What could be found out about a signature. It says nothing of dates, revocation or trust.
 *
 * @param valid empty where the key is not at hand, the algorithm is unknown, or there is no signature
 * @param detail completes "The signature is ..."
 */
public record SignatureCheck(Optional<Boolean> valid, String detail) {
    static SignatureCheck of(Verdict verdict, String key) {
        return switch (verdict) {
            case Verdict.Valid(var warnings) ->
                new SignatureCheck(
                        Optional.of(true),
                        "valid under " + key + (warnings.isEmpty() ? "" : ", but " + String.join("; ", warnings)));
            case Verdict.Invalid(var reason) ->
                new SignatureCheck(Optional.of(false), "invalid under " + key + ": " + reason);
            case Verdict.Unsupported(var reason) -> unchecked(reason);
        };
    }

    static SignatureCheck unchecked(String reason) {
        return new SignatureCheck(Optional.empty(), "not checked: " + reason);
    }

    /** Several signatures are as good as the worst of them. */
    static SignatureCheck worst(List<SignatureCheck> checks) {
        return checks.stream()
                .filter(SignatureCheck::isInvalid)
                .findFirst()
                .or(() -> checks.stream().filter(check -> !check.isValid()).findFirst())
                .or(() -> checks.stream().findFirst())
                .orElseGet(() -> unchecked("there is none"));
    }

    boolean isValid() {
        return valid.orElse(false);
    }

    boolean isInvalid() {
        return !valid.orElse(true);
    }
}

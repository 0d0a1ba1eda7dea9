package org.chancery.icao.trust;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.chancery.icao.cms.Signer;

/** The answer, step by step. A step that an earlier failure made impossible is left out. The signers are those found. */
public record Authentication(List<Step> steps, List<Signer> signers) {
    public Authentication {
        steps = List.copyOf(steps);
        signers = List.copyOf(signers);
    }

    public boolean valid() {
        return !steps.isEmpty() && reasons().isEmpty();
    }

    public Result result() {
        Set<Outcome> outcomes = steps.stream()
                // A signature that cannot be judged meets no policy, and is no forgery for that.
                .filter(step -> step.check() != Check.POLICY)
                .map(Step::outcome)
                .collect(toSet());
        if (outcomes.contains(Outcome.FAILED)) {
            return Result.INVALID;
        } else if (outcomes.contains(Outcome.ALGORITHM_UNSUPPORTED)) {
            return Result.ALGORITHM_UNSUPPORTED;
        } else if (outcomes.contains(Outcome.ISSUER_UNKNOWN)) {
            return Result.ISSUER_UNKNOWN;
        } else if (!valid()) {
            return Result.INVALID;
        }
        return outcomes.contains(Outcome.REVOCATION_UNDETERMINED) ? Result.REVOCATION_UNDETERMINED : Result.VALID;
    }

    /** Why the document is not valid. */
    public List<String> reasons() {
        return steps.stream()
                .filter(step -> !step.outcome().acceptable())
                .map(Step::detail)
                .toList();
    }

    /** What is irregular or undetermined without making the document invalid. */
    public List<String> warnings() {
        return steps.stream()
                .filter(step -> step.outcome().acceptable() && step.outcome() != Outcome.PASSED)
                .map(Step::detail)
                .toList();
    }
}

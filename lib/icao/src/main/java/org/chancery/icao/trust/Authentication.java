package org.chancery.icao.trust;

import java.util.List;

/** The answer, step by step. A step that an earlier failure made impossible is left out. */
public record Authentication(List<Step> steps) {
    public Authentication {
        steps = List.copyOf(steps);
    }

    public boolean valid() {
        return !steps.isEmpty() && reasons().isEmpty();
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

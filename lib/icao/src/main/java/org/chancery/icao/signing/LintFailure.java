package org.chancery.icao.signing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.chancery.icao.lint.Finding;

/** A draft breaks the profile, and was not signed. */
public final class LintFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Finding> findings;

    LintFailure(List<Finding> refusing, List<Finding> findings) {
        super(refusing.stream()
                .map(finding -> finding.message() + " (" + finding.rule() + ", " + finding.citation() + ")")
                .collect(joining("; ", "Refused to sign: ", "")));
        this.findings = List.copyOf(findings);
    }

    /** Of every severity, waived or not. */
    public List<Finding> findings() {
        return findings;
    }
}

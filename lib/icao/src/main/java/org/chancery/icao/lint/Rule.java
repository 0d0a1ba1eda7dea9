package org.chancery.icao.lint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.chancery.icao.asn1.MalformedException;

/** One requirement. The check says what is wrong, or nothing; what it cannot read breaks the rule too. */
record Rule<T>(Heading heading, Function<T, Optional<String>> check) {
    record Heading(String name, Severity severity, String citation) {
        <T> Rule<T> requires(Predicate<T> holds, String otherwise) {
            return new Rule<>(this, subject -> holds.test(subject) ? Optional.empty() : Optional.of(otherwise));
        }

        <T> Rule<T> requires(Predicate<T> holds, Function<T, String> otherwise) {
            return new Rule<>(
                    this, subject -> holds.test(subject) ? Optional.empty() : Optional.of(otherwise.apply(subject)));
        }

        <T> Rule<T> reports(Function<T, Optional<String>> check) {
            return new Rule<>(this, check);
        }
    }

    static Heading error(String name, String citation) {
        return new Heading(name, Severity.ERROR, citation);
    }

    static Heading warning(String name, String citation) {
        return new Heading(name, Severity.WARNING, citation);
    }

    static String part10(String section) {
        return "Doc 9303-10 §" + section;
    }

    static String part12(String section) {
        return "Doc 9303-12 §" + section;
    }

    static <T> List<Finding> run(List<Rule<T>> rules, T subject) {
        var findings = new ArrayList<Finding>(0);
        for (Rule<T> rule : rules) {
            rule.apply(subject).ifPresent(findings::add);
        }
        return findings;
    }

    private Optional<Finding> apply(T subject) {
        try {
            return check.apply(subject).map(this::finding);
        } catch (MalformedException e) {
            return Optional.of(finding("the value is malformed: " + e.getMessage()));
        }
    }

    private Finding finding(String message) {
        return new Finding(heading.name(), heading.severity(), heading.citation(), message);
    }
}

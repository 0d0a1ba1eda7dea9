package org.chancery.icao.signing;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.lint.Severity;

/** An object that lacks only its signatures. Only this package makes one, so nothing else can be put before a key. */
public final class Draft<T> {
    private static final byte[] NO_SIGNATURE = {};

    private final List<Part> parts;
    private final Function<List<byte[]>, T> withSignatures;
    private final Function<T, List<Finding>> lint;
    private final AtomicBoolean spent = new AtomicBoolean();

    /** What one key is to sign. */
    record Part(Signatory signatory, byte[] message) {}

    Draft(Signatory signatory, byte[] message, Function<byte[], T> withSignature, Function<T, List<Finding>> lint) {
        this(List.of(new Part(signatory, message)), signatures -> withSignature.apply(signatures.getFirst()), lint);
    }

    Draft(List<Part> parts, Function<List<byte[]>, T> withSignatures, Function<T, List<Finding>> lint) {
        this.parts = List.copyOf(parts);
        this.withSignatures = withSignatures;
        this.lint = lint;
    }

    /**
     * Reads the draft back as a foreign file would be read, and lints it.
     *
     * @throws LintFailure if any finding is an error
     */
    public Checked<T> check() {
        return check(Set.of());
    }

    /**
     * As {@link #check()}, but errors of the waived rules do not refuse. They stay among the findings. A name that is not
     * {@linkplain Lint#waivable waivable} waives nothing.
     */
    public Checked<T> check(Set<String> waivedRules) {
        List<Finding> findings = lint.apply(complete(Collections.nCopies(parts.size(), NO_SIGNATURE)));
        List<Finding> refusing = findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .filter(finding -> !(waivedRules.contains(finding.rule()) && Lint.waivable(finding.rule())))
                .toList();
        if (!refusing.isEmpty()) {
            throw new LintFailure(refusing, findings);
        }
        return new Checked<>(this, findings);
    }

    /** The object with zeros in place of the longest signatures. It tells the size, and nobody will accept it. */
    public T withBlankSignatures() {
        return complete(parts.stream()
                .map(part -> new byte[part.signatory().algorithm().signatureLength()])
                .toList());
    }

    List<Signatory> signatories() {
        return parts.stream().map(Part::signatory).toList();
    }

    /** Hands out the bytes to sign, once, however often the draft was checked. */
    List<Part> spend() {
        if (spent.getAndSet(true)) {
            throw new IllegalStateException("This draft has already been put to a key; prepare it again");
        }
        return parts;
    }

    T complete(List<byte[]> signatures) {
        return withSignatures.apply(signatures);
    }
}

package org.chancery.intake;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lint.DocumentLint;
import org.chancery.icao.lint.Finding;

/** Makes every check that comes before a signature, for the documents of one batch. */
public final class DocumentChecker {
    private final Terms terms;
    private final Assembly assembly;
    private final List<String> notes;

    /** Throws an {@link IllegalArgumentException} if the terms alone break a dated rule, as every document would. */
    public DocumentChecker(Terms terms, Signers signers) {
        this.terms = terms;
        this.assembly = new Assembly(terms, signers);
        List<Finding> findings = DocumentLint.ofChoices(
                terms.today(), terms.access(), terms.faceEncoding().map(Set::of).orElse(Set.of()));
        String breaches =
                findings.stream().filter(assembly::bars).map(Assembly::text).collect(Collectors.joining("; "));
        if (!breaches.isEmpty()) {
            throw new IllegalArgumentException(breaches);
        }
        notes = findings.stream()
                .map(finding -> "Only for specimens: " + Assembly.text(finding))
                .toList();
    }

    /** The rules that these terms break, and that are let through for specimens. */
    public List<String> notes() {
        return notes;
    }

    public Verdict check(HolderFields holder) {
        return new HolderCheck(terms, assembly, holder).verdict();
    }

    /**
     * Checks data groups that the sender has made. They are kept byte for byte.
     *
     * @param can empty for none
     */
    public Verdict check(DocumentFiles files, String can) {
        return new ReadyMadeCheck(terms, assembly).verdict(files, can);
    }
}

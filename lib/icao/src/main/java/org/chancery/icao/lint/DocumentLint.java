package org.chancery.icao.lint;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.SecurityInfos;
import org.chancery.icao.mrz.Mrz;

/** Runs the rules for a chip's files, apart from what is in its security objects. */
public final class DocumentLint {
    /** With one of these broken, the dated rules have nothing to read. */
    private static final Set<String> UNREADABLE = Set.of("document.mandatory-files", "document.mrz", "document.face");

    private DocumentLint() {}

    /** The findings on a document issued on that day. */
    public static List<Finding> of(DocumentFiles files, LocalDate issued, ChipAccess access) {
        List<Finding> faults = Rule.run(ChipFileRules.RULES, files);
        if (faults.stream().anyMatch(fault -> UNREADABLE.contains(fault.rule()))) {
            return faults;
        }
        Mrz mrz = Lds.mrz(files.get(ElementaryFile.DG1));
        Set<FaceEncoding> faces = FaceEncoding.in(files.get(ElementaryFile.DG2));
        var issue = new Issue(issued, access, faces, Optional.of(mrz.documentCode()), mrz.expiry());
        return Stream.concat(faults.stream(), dated(issue).stream()).toList();
    }

    /** As above, for files alone: they show whether the chip has PACE, but not whether it has BAC beside it. */
    public static List<Finding> of(DocumentFiles files, LocalDate issued) {
        return of(files, issued, offersPace(files) ? ChipAccess.PACE : ChipAccess.BAC);
    }

    private static boolean offersPace(DocumentFiles files) {
        try {
            return files.find(ElementaryFile.DG14).map(SecurityInfos::ofDg14).stream()
                    .anyMatch(SecurityInfos::offerPace);
        } catch (MalformedException reportedByItsRule) {
            return false;
        }
    }

    /** What every document would break that is issued on that day with these choices. */
    public static List<Finding> ofChoices(LocalDate issued, ChipAccess access, Set<FaceEncoding> faces) {
        return dated(new Issue(issued, access, faces, Optional.empty(), Optional.empty()));
    }

    /** Whether the finding is about PACE and BAC. */
    public static boolean concernsAccess(Finding finding) {
        return DatedRules.ACCESS_RULES.stream()
                .anyMatch(rule -> rule.heading().name().equals(finding.rule()));
    }

    private static List<Finding> dated(Issue issue) {
        return Stream.of(DatedRules.ACCESS_RULES, DatedRules.CONTENT_RULES)
                .flatMap(rules -> Rule.run(rules, issue).stream())
                .toList();
    }
}

package org.chancery.icao.lint;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.SecurityInfos;
import org.chancery.icao.mrz.Mrz;

/** Runs the rules for a chip's files, apart from what is in its security objects. */
public final class DocumentLint {
    private DocumentLint() {}

    /** The findings on a document issued on that day. The dated rules wait until the files can be read. */
    public static List<Finding> of(DocumentFiles files, LocalDate issued, ChipAccess access) {
        List<Finding> faults = Rule.run(ChipFileRules.RULES, files);
        if (!faults.isEmpty()) {
            return faults;
        }
        Mrz mrz = Lds.mrz(files.get(ElementaryFile.DG1));
        Set<FaceEncoding> faces = FaceEncoding.in(files.get(ElementaryFile.DG2));
        return dated(new Issue(issued, access, faces, Optional.of(mrz.documentCode()), mrz.expiry()));
    }

    /** As above, for files alone: they show whether the chip has PACE, but not whether it has BAC beside it. */
    public static List<Finding> of(DocumentFiles files, LocalDate issued) {
        List<Finding> faults = Rule.run(ChipFileRules.RULES, files);
        if (!faults.isEmpty()) {
            return faults;
        }
        boolean pace = files.find(ElementaryFile.DG14).map(SecurityInfos::ofDg14).stream()
                .anyMatch(SecurityInfos::offerPace);
        return of(files, issued, pace ? ChipAccess.PACE : ChipAccess.BAC);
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

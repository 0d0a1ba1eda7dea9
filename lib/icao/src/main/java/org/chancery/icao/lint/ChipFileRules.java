package org.chancery.icao.lint;

import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.COM;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG14;
import static org.chancery.icao.lds.ElementaryFile.DG2;
import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part10;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.lds.Directory;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.SecurityInfos;
import org.chancery.icao.mrz.Mrz;

/** What holds between a chip's files. No message quotes a file, since they are personal data. */
final class ChipFileRules {
    static final List<Rule<DocumentFiles>> RULES = List.of(
            error("document.mandatory-files", part10("4.7"))
                    .requires(
                            files -> files.present().containsAll(List.of(COM, DG1, DG2)),
                            "a document must have EF.COM, DG1 and DG2"),
            error("document.file-outline", part10("4.7"))
                    .reports(files -> files.present().stream()
                            .flatMap(file -> Lds.outlineFault(file, files.get(file)).stream())
                            .findFirst()),
            error("document.mrz", "Doc 9303-3 §4")
                    .reports(files -> files.find(DG1).flatMap(ChipFileRules::mrzFault)),
            error("document.face", part10("4.7.2"))
                    .requires(
                            files -> files.find(DG2).stream()
                                    .noneMatch(dg2 -> FaceEncoding.in(dg2).isEmpty()),
                            "DG2 must hold a face"),
            error("document.directory", part10("4.6.1"))
                    .requires(ChipFileRules::comListsTheDataGroups, "EF.COM must list exactly the data groups present"),
            error("document.card-access", "Doc 9303-11 §9.2").reports(ChipFileRules::paceFault));

    private ChipFileRules() {}

    private static Optional<String> mrzFault(byte[] dg1) {
        Mrz mrz;
        try {
            mrz = Lds.mrz(dg1);
        } catch (IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        if (!mrz.hasOnlyMrzCharacters()) {
            return Optional.of("the MRZ in DG1 may have only the letters A to Z, digits and <");
        }
        if (mrz.expiry().isEmpty()) {
            return Optional.of("the date of expiry in DG1 is no day of the calendar");
        }
        return mrz.hasRightCheckDigits() ? Optional.empty() : Optional.of("a check digit in DG1 is wrong");
    }

    private static boolean comListsTheDataGroups(DocumentFiles files) {
        List<ElementaryFile> present =
                files.present().stream().filter(ElementaryFile::isDataGroup).toList();
        return files.find(COM).stream()
                .allMatch(com -> Directory.read(com).dataGroups().stream()
                        .sorted()
                        .toList()
                        .equals(present));
    }

    /** A folder saved by a reader may lack EF.CardAccess, so DG14 alone is no fault. */
    private static Optional<String> paceFault(DocumentFiles files) {
        Optional<SecurityInfos> signed = files.find(DG14).map(SecurityInfos::ofDg14);
        return files.find(CARD_ACCESS).map(SecurityInfos::ofCardAccess).flatMap(announced -> {
            if (!announced.offerPace()) {
                return Optional.of("EF.CardAccess must offer PACE");
            }
            return signed.filter(infos -> infos.include(announced)).isPresent()
                    ? Optional.empty()
                    : Optional.of("DG14 must repeat all that EF.CardAccess says");
        });
    }
}

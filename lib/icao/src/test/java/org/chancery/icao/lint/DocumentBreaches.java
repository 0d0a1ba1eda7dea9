package org.chancery.icao.lint;

import static org.chancery.icao.lds.ChipAccess.BAC;
import static org.chancery.icao.lds.ChipAccess.BOTH;
import static org.chancery.icao.lds.ChipAccess.PACE;
import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG13;
import static org.chancery.icao.lds.ElementaryFile.DG14;
import static org.chancery.icao.lds.ElementaryFile.DG2;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.mrz.MrzFields;
import org.chancery.icao.mrz.MrzFormat;
import org.chancery.icao.mrz.MrzName;
import org.chancery.icao.mrz.Sex;

/** A conformant document, changed or dated so that it breaks one rule. */
final class DocumentBreaches {
    /** The outline of a DG2 with one face in ISO/IEC 19794-5, and no image. */
    private static final byte[] FACE = hex("750E 7F610B 020101 7F6005 A100 5F2E00");

    private DocumentBreaches() {}

    /** A breach of a dated rule, on the first day of that rule. */
    record Dated(String rule, LocalDate from, ChipAccess access, DocumentFiles files) {
        List<Finding> on(LocalDate day) {
            return DocumentLint.of(files, day, access);
        }

        @Override
        public String toString() {
            return rule;
        }
    }

    static List<Dated> dated() {
        DocumentFiles good = document("PP", "2037-12-31");
        return List.of(
                new Dated("dated.listed-code", LocalDate.of(2026, 1, 1), PACE, withMrzByte(good, 1, 'X')),
                new Dated("dated.pace", LocalDate.of(2027, 1, 1), BAC, good),
                new Dated("dated.no-bac", LocalDate.of(2028, 1, 1), BOTH, good),
                new Dated("dated.two-letter-code", LocalDate.of(2028, 1, 1), PACE, document("P", "2037-12-31")),
                new Dated("dated.face-encoding", LocalDate.of(2030, 1, 1), PACE, good));
    }

    static List<Breach> all() {
        DocumentFiles good = document("PP", "2037-12-31");
        var breaches = new ArrayList<>(List.of(
                breach(
                        "document.mandatory-files",
                        PACE,
                        Lds.withCom(DocumentFiles.empty().with(DG2, FACE))),
                breach("document.file-outline", PACE, Lds.withCom(good.with(DG13, hex("6D01 00 00")))),
                breach("document.mrz", PACE, withMrzByte(good, 44, 'M')),
                breach("document.face", PACE, good.with(DG2, hex("7506 7F6103 020100"))),
                breach("document.directory", PACE, good.with(DG13, hex("6D00"))),
                breach("document.card-access", PACE, good.with(DG14, hex("6E02 3100"))),
                breach("document.card-access", PACE, good.with(CARD_ACCESS, hex("3100"))),
                breach("dated.bac-expiry", BOTH, document("PP", "2038-01-01")),
                breach("dated.one-letter-expiry", PACE, document("P", "2038-01-01"))));
        dated().forEach(dated -> breaches.add(new Breach(dated.rule(), () -> dated.on(dated.from()))));
        return breaches;
    }

    private static Breach breach(String rule, ChipAccess access, DocumentFiles files) {
        return new Breach(rule, () -> DocumentLint.of(files, LocalDate.of(2027, 6, 1), access));
    }

    private static DocumentFiles document(String code, String expiry) {
        Mrz mrz = Mrz.of(new MrzFields(
                MrzFormat.TD3,
                new DocumentCode(code),
                "UTO",
                new MrzName("SPECIMEN", "ANNA"),
                "L898902C3",
                "UTO",
                new BirthDate(1974, 8, 12),
                Sex.FEMALE,
                LocalDate.parse(expiry),
                ""));
        return Lds.withCom(
                Lds.withPace(DocumentFiles.empty().with(DG1, Lds.dg1(mrz)).with(DG2, FACE)));
    }

    private static DocumentFiles withMrzByte(DocumentFiles files, int position, char character) {
        var dg1 = new StringBuilder(new String(files.get(DG1), StandardCharsets.ISO_8859_1));
        dg1.setCharAt(5 + position, character);
        return files.with(DG1, dg1.toString().getBytes(StandardCharsets.ISO_8859_1));
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }
}

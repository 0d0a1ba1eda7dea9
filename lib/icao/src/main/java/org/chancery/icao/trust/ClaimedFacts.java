package org.chancery.icao.trust;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.deviation.DocumentFacts;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;

/** What a document says of itself, authentic or not: a deviation may be the very reason why its hashes are wrong. */
final class ClaimedFacts {
    private static final byte[] DATE_OF_ISSUE = {0x5F, 0x26};
    private static final int BCD_DATE = 4;

    private ClaimedFacts() {}

    static DocumentFacts of(DocumentFiles files) {
        Optional<Mrz> mrz = files.find(ElementaryFile.DG1).flatMap(ClaimedFacts::mrz);
        return new DocumentFacts(
                mrz.map(Mrz::documentCode),
                mrz.map(Mrz::documentNumber),
                files.find(ElementaryFile.DG12).flatMap(ClaimedFacts::dateOfIssue));
    }

    private static Optional<Mrz> mrz(byte[] dg1) {
        try {
            return Optional.of(Lds.mrz(dg1));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Some states write it as BCD. */
    private static Optional<LocalDate> dateOfIssue(byte[] dg12) {
        try {
            return Element.atStartOf(dg12).children().stream()
                    .filter(field -> Arrays.equals(Arrays.copyOf(field.encoded(), DATE_OF_ISSUE.length), DATE_OF_ISSUE))
                    .map(field -> field.content().length == BCD_DATE
                            ? HexFormat.of().formatHex(field.content())
                            : field.text())
                    .map(digits -> LocalDate.parse(digits, DateTimeFormatter.BASIC_ISO_DATE))
                    .findFirst();
        } catch (MalformedException | DateTimeParseException e) {
            return Optional.empty();
        }
    }
}

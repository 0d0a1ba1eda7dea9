package org.chancery.icao.lds;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** DG12 (Doc 9303 Part 10, 4.7.12): who issued the document, when, and with what remarks. What is empty is left out. */
public record DocumentDetails(String issuingAuthority, Optional<LocalDate> dateOfIssue, String endorsements) {
    private static final int ISSUING_AUTHORITY = 0x5F19;
    private static final int DATE_OF_ISSUE = 0x5F26;
    private static final int ENDORSEMENTS = 0x5F1B;

    public boolean isEmpty() {
        return issuingAuthority.isEmpty() && dateOfIssue.isEmpty() && endorsements.isEmpty();
    }

    public byte[] encoded() {
        return new TaggedFields()
                .add(ISSUING_AUTHORITY, issuingAuthority)
                .add(
                        DATE_OF_ISSUE,
                        dateOfIssue
                                .map(DateTimeFormatter.BASIC_ISO_DATE::format)
                                .orElse(""))
                .add(ENDORSEMENTS, endorsements)
                .as(ElementaryFile.DG12);
    }

    @Override
    public String toString() {
        return "DocumentDetails[withheld]";
    }
}

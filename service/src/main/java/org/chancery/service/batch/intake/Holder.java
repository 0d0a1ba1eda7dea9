package org.chancery.service.batch.intake;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.intake.Column;
import org.chancery.intake.HolderFields;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One line of a batch of holders. Dates are {@code YYYY-MM-DD}.
 *
 * @param dataGroups those to pass through, by their numbers from 3 to 16
 */
public record Holder(
        String documentNumber,
        @Nullable String documentCode,
        String surname,
        @Nullable String givenNames,
        @Nullable String mrzSurname,
        @Nullable String mrzGivenNames,
        String nationality,
        String dateOfBirth,
        String sex,
        String dateOfExpiry,
        @Nullable String personalNumber,
        byte[] portrait,
        @Nullable String mrzFormat,
        @Nullable String issuingState,
        @Nullable String can,
        @Nullable String placeOfBirth,
        @Nullable String dateOfIssue,
        @Nullable String issuingAuthority,
        @Nullable String endorsements,
        @Nullable Map<String, byte[]> dataGroups) {
    /** The checker reports a required field that is missing. */
    HolderFields fields() {
        var texts = new EnumMap<Column, String>(Column.class);
        put(texts, Column.DOCUMENT_NUMBER, documentNumber);
        put(texts, Column.DOCUMENT_CODE, documentCode);
        put(texts, Column.SURNAME, surname);
        put(texts, Column.GIVEN_NAMES, givenNames);
        put(texts, Column.MRZ_SURNAME, mrzSurname);
        put(texts, Column.MRZ_GIVEN_NAMES, mrzGivenNames);
        put(texts, Column.NATIONALITY, nationality);
        put(texts, Column.DATE_OF_BIRTH, dateOfBirth);
        put(texts, Column.SEX, sex);
        put(texts, Column.DATE_OF_EXPIRY, dateOfExpiry);
        put(texts, Column.PERSONAL_NUMBER, personalNumber);
        put(texts, Column.MRZ_FORMAT, mrzFormat);
        put(texts, Column.ISSUING_STATE, issuingState);
        put(texts, Column.CAN, can);
        put(texts, Column.PLACE_OF_BIRTH, placeOfBirth);
        put(texts, Column.DATE_OF_ISSUE, dateOfIssue);
        put(texts, Column.ISSUING_AUTHORITY, issuingAuthority);
        put(texts, Column.ENDORSEMENTS, endorsements);
        var files = new EnumMap<Column, byte[]>(Column.class);
        put(files, Column.PORTRAIT, portrait);
        if (dataGroups != null) {
            dataGroups.forEach(
                    (number, file) -> files.put(column(number), Objects.requireNonNullElse(file, new byte[0])));
        }
        return new HolderFields(texts, files);
    }

    private static <T> void put(Map<Column, T> fields, Column column, @Nullable T value) {
        if (value != null) {
            fields.put(column, value);
        }
    }

    private static Column column(String number) {
        if (!number.matches("[3-9]|1[0-6]")) {
            throw Problem.invalid("dataGroups", "its names must be data group numbers, from 3 to 16");
        }
        return ElementaryFile.ofDataGroup(Integer.parseInt(number))
                .flatMap(Column::of)
                .orElseThrow();
    }

    @Override
    public String toString() {
        return "Holder[withheld]";
    }
}

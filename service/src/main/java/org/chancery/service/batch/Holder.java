package org.chancery.service.batch;

import java.util.Objects;
import org.chancery.intake.HolderFields;
import org.jspecify.annotations.Nullable;

/** One line of a batch of holders. Dates are {@code YYYY-MM-DD}. */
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
        byte[] portrait) {

    /** The checker reports a required field that is missing. */
    HolderFields fields() {
        return new HolderFields(
                documentNumber,
                surname,
                Objects.toString(givenNames, ""),
                nationality,
                dateOfBirth,
                sex,
                dateOfExpiry,
                portrait,
                Objects.toString(documentCode, ""),
                Objects.toString(personalNumber, ""),
                Objects.toString(mrzSurname, ""),
                Objects.toString(mrzGivenNames, ""));
    }

    @Override
    public String toString() {
        return "Holder[withheld]";
    }
}

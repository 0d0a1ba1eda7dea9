package org.chancery.intake;

import static java.util.Objects.requireNonNullElse;

/**
 * One holder's record, unchecked. What is absent is empty; a null, as a JSON mapper leaves it, becomes empty.
 *
 * @param dateOfBirth YYYY-MM-DD, with X for each digit of an unknown part
 * @param dateOfExpiry YYYY-MM-DD
 * @param portrait the image itself
 */
public record HolderFields(
        String documentNumber,
        String surname,
        String givenNames,
        String nationality,
        String dateOfBirth,
        String sex,
        String dateOfExpiry,
        byte[] portrait,
        String documentCode,
        String personalNumber,
        String mrzSurname,
        String mrzGivenNames) {
    public HolderFields {
        documentNumber = requireNonNullElse(documentNumber, "");
        surname = requireNonNullElse(surname, "");
        givenNames = requireNonNullElse(givenNames, "");
        nationality = requireNonNullElse(nationality, "");
        dateOfBirth = requireNonNullElse(dateOfBirth, "");
        sex = requireNonNullElse(sex, "");
        dateOfExpiry = requireNonNullElse(dateOfExpiry, "");
        portrait = requireNonNullElse(portrait, new byte[0]);
        documentCode = requireNonNullElse(documentCode, "");
        personalNumber = requireNonNullElse(personalNumber, "");
        mrzSurname = requireNonNullElse(mrzSurname, "");
        mrzGivenNames = requireNonNullElse(mrzGivenNames, "");
    }

    @Override
    public String toString() {
        return "HolderFields[withheld]";
    }
}

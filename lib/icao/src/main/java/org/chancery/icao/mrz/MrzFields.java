package org.chancery.icao.mrz;

import java.time.LocalDate;
import java.util.Optional;

/**
 * All that an MRZ says, checked against Doc 9303.
 *
 * @param issuingState as {@link States#issuer} returns it
 * @param nationality as {@link States#nationality} returns it
 * @param optionalData such as a personal number, or empty; on TD1 it goes in the first line
 */
public record MrzFields(
        MrzFormat format,
        DocumentCode documentCode,
        String issuingState,
        MrzName name,
        String documentNumber,
        String nationality,
        BirthDate birth,
        Sex sex,
        LocalDate expiry,
        String optionalData) {
    public MrzFields {
        if (documentCode.isPassport() != (format == MrzFormat.TD3)) {
            throw new IllegalArgumentException("passports, and only passports, have the format TD3");
        }
        if (!States.issuer(issuingState).equals(Optional.of(issuingState))) {
            throw new IllegalArgumentException("the issuing state is not a code of Doc 9303");
        }
        if (!States.nationality(nationality).equals(Optional.of(nationality))) {
            throw new IllegalArgumentException("the nationality is not a code of Doc 9303");
        }
        format.checkDocumentNumber(documentNumber);
        format.checkOptionalData(optionalData, documentNumber);
    }

    @Override
    public String toString() {
        return "MrzFields[withheld]";
    }
}

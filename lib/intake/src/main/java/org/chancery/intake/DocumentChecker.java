package org.chancery.intake;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.mrz.MrzFields;
import org.chancery.icao.mrz.MrzFormat;
import org.chancery.icao.mrz.MrzName;
import org.chancery.icao.mrz.States;
import org.chancery.icao.mrz.Transliteration;
import org.chancery.intake.Verdict.FieldError;

/** Checks holders' records for one issuing state on one day. Safe to share between threads. */
public final class DocumentChecker {
    private static final int EARLIEST_BIRTH_YEAR = 1900;

    /** Beyond this, the MRZ's two-digit year would read as the past. */
    private static final int LONGEST_VALIDITY_YEARS = 50;

    private final String issuingState;
    private final LocalDate today;
    private final Transliteration transliteration;

    /** Throws an {@link IllegalArgumentException} unless the state is the MRZ code of an issuer. */
    public DocumentChecker(String issuingState, LocalDate today) {
        this.issuingState = States.issuer(issuingState)
                .orElseThrow(() -> new IllegalArgumentException(
                        issuingState + " is not the MRZ code of an issuing state, such as UTO, FRA or D"));
        this.today = today;
        this.transliteration = Transliteration.of(this.issuingState);
    }

    public Verdict check(HolderFields holder) {
        var errors = new Errors();
        var expiry = errors.in(Column.DATE_OF_EXPIRY, () -> expiry(holder.dateOfExpiry()));
        var birth = errors.in(Column.DATE_OF_BIRTH, () -> birth(holder.dateOfBirth()));
        var code = errors.in(Column.DOCUMENT_CODE, () -> code(holder.documentCode(), expiry.orElse(today)));
        MrzFormat format = code.filter(c -> !c.isPassport()).isPresent() ? MrzFormat.TD1 : MrzFormat.TD3;
        var number = errors.in(Column.DOCUMENT_NUMBER, () -> Fields.documentNumber(holder.documentNumber(), format));
        var personal = errors.in(
                Column.PERSONAL_NUMBER,
                () -> Fields.personalNumber(holder.personalNumber(), format, number.orElse("")));
        var name = name(holder, errors);
        var nationality = errors.in(Column.NATIONALITY, () -> Fields.nationality(holder.nationality()));
        var sex = errors.in(Column.SEX, () -> Fields.sex(holder.sex()));
        Optional<Portrait> portrait = errors.in(Column.PORTRAIT, () -> Fields.portrait(holder.portrait()));
        if (!errors.found.isEmpty()) {
            errors.found.sort(Comparator.comparing(FieldError::column));
            return new Verdict.Refused(errors.found);
        }
        var fields = new MrzFields(
                format,
                code.orElseThrow(),
                issuingState,
                name.orElseThrow(),
                number.orElseThrow(),
                nationality.orElseThrow(),
                birth.orElseThrow(),
                sex.orElseThrow(),
                expiry.orElseThrow(),
                personal.orElseThrow());
        return new CheckedDocument(
                Mrz.of(fields), fields.expiry(), portrait.orElseThrow(), FaceEncoding.defaultOn(today));
    }

    private Optional<MrzName> name(HolderFields holder, Errors errors) {
        if (Cells.clean(holder.surname()).isEmpty()) {
            errors.found.add(new FieldError(Column.SURNAME, "the surname is missing; a single name goes here too"));
        }
        var primary = identifier(Column.SURNAME, holder.surname(), Column.MRZ_SURNAME, holder.mrzSurname(), errors);
        var secondary = identifier(
                Column.GIVEN_NAMES, holder.givenNames(), Column.MRZ_GIVEN_NAMES, holder.mrzGivenNames(), errors);
        return primary.filter(p -> !p.isEmpty()).flatMap(p -> secondary.map(s -> new MrzName(p, s)));
    }

    private Optional<String> identifier(Column column, String name, Column ownColumn, String own, Errors errors) {
        return Cells.clean(own).isEmpty()
                ? errors.in(column, () -> Names.transliterated(name, transliteration, ownColumn))
                : errors.in(ownColumn, () -> Names.asSpelt(own, transliteration));
    }

    private DocumentCode code(String text, LocalDate expiry) {
        DocumentCode code = Fields.documentCode(text);
        code.checkDates(today, expiry);
        return code;
    }

    // A birth is never after today and an expiry always is, so the two are in order.
    private BirthDate birth(String text) {
        BirthDate birth = Fields.date(text);
        birth.earliest().ifPresent(earliest -> {
            if (earliest.isAfter(today)) {
                throw new IllegalArgumentException("the date of birth is in the future");
            }
            if (earliest.getYear() < EARLIEST_BIRTH_YEAR) {
                throw new IllegalArgumentException("the date of birth is before " + EARLIEST_BIRTH_YEAR);
            }
        });
        return birth;
    }

    private LocalDate expiry(String text) {
        LocalDate expiry = Fields.wholeDate(text);
        if (!expiry.isAfter(today)) {
            throw new IllegalArgumentException("the date of expiry must be after today, " + today);
        }
        if (expiry.isAfter(today.plusYears(LONGEST_VALIDITY_YEARS))) {
            throw new IllegalArgumentException("the date of expiry is over " + LONGEST_VALIDITY_YEARS
                    + " years away, which the MRZ's two-digit year cannot show");
        }
        return expiry;
    }

    /** Gathers the refusals of one record's fields. */
    private static final class Errors {
        private final List<FieldError> found = new ArrayList<>();

        <T> Optional<T> in(Column column, Supplier<T> reading) {
            try {
                return Optional.of(reading.get());
            } catch (IllegalArgumentException e) {
                found.add(new FieldError(column, String.valueOf(e.getMessage())));
                return Optional.empty();
            }
        }
    }
}

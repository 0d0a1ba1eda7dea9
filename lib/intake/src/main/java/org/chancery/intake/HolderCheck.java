package org.chancery.intake;

import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG11;
import static org.chancery.icao.lds.ElementaryFile.DG12;
import static org.chancery.icao.lds.ElementaryFile.DG2;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.chancery.icao.lds.DocumentDetails;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.PersonalDetails;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.mrz.MrzFields;
import org.chancery.icao.mrz.MrzFormat;
import org.chancery.icao.mrz.MrzName;
import org.chancery.icao.mrz.Transliteration;
import org.chancery.intake.internal.Cells;

/** Turns one holder's record into a chip's files. It goes on after an error for as long as it can, to find them all. */
final class HolderCheck {
    /** Stands in for DG1 in a record with errors, whose portrait is still measured against the chip. */
    private static final byte[] LONGEST_DG1 = new byte[95];

    private final Terms terms;
    private final Assembly assembly;
    private final HolderFields holder;
    private final FieldErrors errors = new FieldErrors();

    HolderCheck(Terms terms, Assembly assembly, HolderFields holder) {
        this.terms = terms;
        this.assembly = assembly;
        this.holder = holder;
    }

    Verdict verdict() {
        var expiry = read(Column.DATE_OF_EXPIRY, text -> Fields.expiry(Fields.wholeDate(text), terms.today()));
        var birth = read(Column.DATE_OF_BIRTH, text -> Fields.birth(text, terms.today()));
        var issue = optional(Column.DATE_OF_ISSUE, text -> Fields.issue(text, birth, expiry));
        // An earlier date of issue does not bring back what the dated rules have ended.
        LocalDate day = issue.filter(terms.today()::isBefore).orElse(terms.today());
        var code = read(Column.DOCUMENT_CODE, text -> code(text, day, expiry.orElse(day)));
        MrzFormat format = code.map(this::format).orElse(MrzFormat.TD3);
        var number = read(Column.DOCUMENT_NUMBER, text -> Fields.documentNumber(text, format));
        Optional<Mrz> mrz = mrz(format, code, number, birth, expiry);
        Optional<String> can = assembly.can(holder.text(Column.CAN), errors);
        Optional<Portrait> portrait = errors.in(Column.PORTRAIT, () -> Fields.portrait(holder.portrait()));

        DocumentFiles files = assembly.completed(dataGroups(mrz, portrait, birth, issue, day), errors);
        code.map(DocumentCode::value).ifPresent(value -> {
            errors.addAll(assembly.signers().objections(value, expiry));
            if (portrait.isPresent()) {
                assembly.fit(files, value, terms.lds(), OptionalInt.of(holder.portrait().length), errors);
            }
        });
        if (mrz.isPresent() && portrait.isPresent() && !errors.has(Column.DG14) && !errors.has(null)) {
            assembly.lint(files, day, errors);
        }
        return errors.isEmpty()
                ? new CheckedDocument(mrz.orElseThrow(), files, terms.lds(), can)
                : errors.refusal(code.flatMap(known -> number.map(text -> new Verdict.Identity(known.value(), text))));
    }

    private Optional<Mrz> mrz(
            MrzFormat format,
            Optional<DocumentCode> code,
            Optional<String> number,
            Optional<BirthDate> birth,
            Optional<LocalDate> expiry) {
        var personal = read(Column.PERSONAL_NUMBER, text -> Fields.personalNumber(text, format, number.orElse("")));
        var name = name();
        var nationality = read(Column.NATIONALITY, Fields::nationality);
        var sex = read(Column.SEX, Fields::sex);
        optional(Column.ISSUING_STATE, text -> Fields.issuingState(text, terms.issuingState()));
        if (!errors.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Mrz.of(new MrzFields(
                format,
                code.orElseThrow(),
                terms.issuingState(),
                name.orElseThrow(),
                number.orElseThrow(),
                nationality.orElseThrow(),
                birth.orElseThrow(),
                sex.orElseThrow(),
                expiry.orElseThrow(),
                personal.orElseThrow())));
    }

    private MrzFormat format(DocumentCode code) {
        return read(Column.MRZ_FORMAT, text -> Fields.format(text, code)).orElseGet(() -> Fields.format("", code));
    }

    private static DocumentCode code(String text, LocalDate issue, LocalDate expiry) {
        DocumentCode code = Fields.documentCode(text);
        code.checkDates(issue, expiry);
        return code;
    }

    private Optional<MrzName> name() {
        if (cell(Column.SURNAME).isEmpty()) {
            errors.add(Column.SURNAME, "the surname is missing; a single name goes here too");
        }
        var primary = identifier(Column.SURNAME, Column.MRZ_SURNAME);
        var secondary = identifier(Column.GIVEN_NAMES, Column.MRZ_GIVEN_NAMES);
        return primary.filter(p -> !p.isEmpty()).flatMap(p -> secondary.map(s -> new MrzName(p, s)));
    }

    private Optional<String> identifier(Column column, Column ownSpelling) {
        Transliteration rules = Transliteration.of(terms.issuingState());
        if (cell(ownSpelling).isEmpty()) {
            return read(column, text -> Names.transliterated(text, rules, ownSpelling));
        }
        read(column, Names::asWritten); // it still goes into DG11
        return read(ownSpelling, text -> Names.asSpelt(text, rules));
    }

    private DocumentFiles dataGroups(
            Optional<Mrz> mrz,
            Optional<Portrait> portrait,
            Optional<BirthDate> birth,
            Optional<LocalDate> issue,
            LocalDate day) {
        FaceEncoding encoding = terms.faceEncoding().orElse(FaceEncoding.defaultOn(day));
        var personal = new PersonalDetails(
                cell(Column.SURNAME),
                cell(Column.GIVEN_NAMES),
                cell(Column.PERSONAL_NUMBER),
                birth.orElse(new BirthDate(BirthDate.UNKNOWN, BirthDate.UNKNOWN, BirthDate.UNKNOWN)),
                remark(Column.PLACE_OF_BIRTH));
        var issuing = new DocumentDetails(remark(Column.ISSUING_AUTHORITY), issue, remark(Column.ENDORSEMENTS));
        DocumentFiles files = DocumentFiles.empty()
                .with(DG1, mrz.map(Lds::dg1).orElse(LONGEST_DG1))
                .with(DG11, personal.encoded());
        if (!issuing.isEmpty()) {
            files = files.with(DG12, issuing.encoded());
        }
        if (portrait.isPresent()) {
            files = files.with(DG2, Lds.dg2(portrait.get(), encoding));
        }
        return withPassedThrough(files);
    }

    private DocumentFiles withPassedThrough(DocumentFiles made) {
        refuseBoth(Column.DG11, List.of(Column.PLACE_OF_BIRTH));
        refuseBoth(Column.DG12, List.of(Column.DATE_OF_ISSUE, Column.ISSUING_AUTHORITY, Column.ENDORSEMENTS));
        DocumentFiles files = made;
        for (var given : holder.files().entrySet()) {
            Optional<ElementaryFile> file = given.getKey().dataGroup();
            if (file.isPresent()
                    && errors.in(given.getKey(), () -> Fields.dataGroup(file.get(), given.getValue()))
                            .isPresent()) {
                files = files.with(file.get(), given.getValue());
            }
        }
        return files;
    }

    private void refuseBoth(Column dataGroup, List<Column> itsFields) {
        if (holder.files().containsKey(dataGroup)) {
            itsFields.stream()
                    .filter(field -> !cell(field).isEmpty())
                    .forEach(field -> errors.add(
                            field,
                            "this would go into " + dataGroup.name() + ", which is given ready-made; leave one out"));
        }
    }

    private String remark(Column column) {
        return optional(column, Names::remark).orElse("");
    }

    private String cell(Column column) {
        return Cells.clean(holder.text(column));
    }

    private <T> Optional<T> read(Column column, Function<String, T> reading) {
        return errors.in(column, () -> reading.apply(holder.text(column)));
    }

    private <T> Optional<T> optional(Column column, Function<String, T> reading) {
        return cell(column).isEmpty() ? Optional.empty() : read(column, reading);
    }
}

package org.chancery.service.batch.intake;

import jakarta.validation.Validator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.CheckedRow;
import org.chancery.intake.Column;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.Terms;
import org.chancery.intake.Verdict;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Ids;
import org.chancery.service.document.Document;
import org.chancery.service.document.HashedDocument;
import org.chancery.service.document.Hashes;
import org.chancery.service.signer.Shift;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.support.JdbcUtils;
import tools.jackson.core.JacksonException;

/** Turns the rows of one batch into documents that its signers may sign and its chips can hold. */
final class RowReader {
    private final Format format;
    private final Terms terms;
    private final Shift shift;
    private final DocumentChecker checker;
    private final Validator validator;

    /** Throws a {@link Problem} if no document could be made on these terms. */
    RowReader(Format format, Terms terms, Shift shift, Validator validator) {
        this.format = format;
        this.terms = terms;
        this.shift = shift;
        this.validator = validator;
        try {
            this.checker = new DocumentChecker(terms, new ShiftSigners(shift, terms.issuingState()));
        } catch (IllegalArgumentException e) {
            throw new Problem(
                    HttpStatus.UNPROCESSABLE_CONTENT, "The batch cannot be issued today: " + e.getMessage() + ".");
        }
    }

    Terms terms() {
        return terms;
    }

    DocumentChecker checker() {
        return checker;
    }

    Outcome read(CheckedRow row) {
        return outcome(Math.toIntExact(row.number()), row.verdict(), row.skippable());
    }

    Outcome read(Lines.Numbered line) {
        try {
            return switch (format) {
                case HOLDERS ->
                    outcome(
                            line.number(),
                            checker.check(parse(line, Holder.class).fields()),
                            true);
                case DATA_GROUPS -> outcome(line.number(), readyMade(parse(line, ReadyMade.class)), true);
                case HASHES ->
                    new Outcome.Good(line.number(), hashed(parse(line, HashedDocument.class)), Optional.empty());
                case ZIP -> throw new IllegalStateException("A ZIP has no lines");
            };
        } catch (Problem problem) {
            return new Outcome.Bad(line.number(), problem.faults(), Optional.empty(), true);
        }
    }

    /** What the sender calls the place of a column's value. */
    @Nullable
    String field(@Nullable Column column) {
        if (format == Format.DATA_GROUPS) {
            return column == Column.CAN ? "can" : "files";
        }
        if (column == null || format == Format.ZIP) {
            return Objects.toString(column, null);
        }
        return column.dataGroup()
                .map(file -> "dataGroups." + file.dataGroupNumber().orElseThrow())
                .orElseGet(() -> JdbcUtils.convertUnderscoreNameToPropertyName(column.toString()));
    }

    private Verdict readyMade(ReadyMade line) {
        return checker.check(line.documentFiles(), Objects.requireNonNullElse(line.can(), ""));
    }

    private Outcome outcome(int row, Verdict verdict, boolean skippable) {
        return switch (verdict) {
            case CheckedDocument checked -> new Outcome.Good(row, document(checked), Optional.of(checked));
            case Verdict.Refused refused -> {
                List<Problem.Fault> faults = refused.errors().stream()
                        .map(error -> new Problem.Fault(null, field(error.column()), error.message()))
                        .toList();
                yield new Outcome.Bad(row, faults, refused.identity(), skippable);
            }
        };
    }

    private Document document(CheckedDocument checked) {
        String code = checked.documentCode();
        Digest digest = shift.digest(code);
        var hashes = new Hashes(digest, checked.files().hashes(digest));
        return new Document(
                Ids.next(), checked.documentNumber(), code, checked.expiry(), hashes, checked.lds(), shift.mode(code));
    }

    private Document hashed(HashedDocument hashed) {
        List<Problem.Fault> faults = validator.validate(hashed).stream()
                .map(violation ->
                        new Problem.Fault(null, violation.getPropertyPath().toString(), violation.getMessage()))
                .toList();
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
        Document document = hashed.toDocument(Ids.next(), terms.today(), shift);
        shift.objection(document).ifPresent(objection -> {
            throw Problem.invalid(List.of(objection));
        });
        // The data groups' sizes are the sender's secret, so only the security objects are measured.
        terms.chip().excess(shift.largestSizesOfAny(document)).ifPresent(excess -> {
            String message = "the chip %s cannot hold this document: %s"
                    .formatted(terms.chip().name(), excess);
            throw Problem.invalid(List.of(new Problem.Fault(null, null, message)));
        });
        return document;
    }

    private static <T> T parse(Lines.Numbered line, Class<T> type) {
        try {
            return Optional.ofNullable(Json.REQUESTS.readValue(line.json(), type))
                    .orElseThrow(
                            () -> Problem.invalid(List.of(new Problem.Fault(null, null, "must be one JSON object"))));
        } catch (JacksonException e) {
            throw Problem.invalid(List.of(Json.fault(e)));
        }
    }
}

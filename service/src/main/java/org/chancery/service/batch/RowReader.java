package org.chancery.service.batch;

import jakarta.validation.Validator;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.Verdict;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Ids;
import org.chancery.service.document.Document;
import org.chancery.service.document.HashedDocument;
import org.chancery.service.document.Hashes;
import org.chancery.service.signer.Shift;
import org.springframework.jdbc.support.JdbcUtils;
import tools.jackson.core.JacksonException;

/** Turns the lines of one batch into documents that its signers may sign. */
final class RowReader {
    private final Batch.Kind kind;
    private final Shift shift;
    private final LocalDate today;
    private final DocumentChecker checker;
    private final Validator validator;

    RowReader(Batch.Kind kind, Shift shift, String state, LocalDate today, Validator validator) {
        this.kind = kind;
        this.shift = shift;
        this.today = today;
        this.checker = new DocumentChecker(state, today);
        this.validator = validator;
    }

    /** A document of a batch. It has files only if its holder's data was sent. */
    record Entry(int row, Document document, Optional<DocumentFiles> files) {}

    /** Throws a {@link Problem} with all that is wrong with the line. */
    Entry read(Lines.Numbered line) {
        Entry entry = switch (kind) {
            case HOLDERS -> holder(line);
            case HASHES -> hashed(line);
        };
        Optional<Problem.Fault> objection = shift.objection(entry.document());
        if (objection.isPresent()) {
            throw Problem.invalid(List.of(objection.get()));
        }
        return entry;
    }

    private Entry holder(Lines.Numbered line) {
        return switch (checker.check(parse(line, Holder.class).fields())) {
            case Verdict.Refused refused ->
                throw Problem.invalid(
                        refused.errors().stream().map(RowReader::fault).toList());
            case CheckedDocument checked -> {
                DocumentFiles files = checked.files();
                Digest digest = shift.digest(checked.documentCode());
                var hashes = new Hashes(digest, files.hashes(digest));
                var document = new Document(
                        Ids.next(),
                        checked.documentNumber(),
                        checked.documentCode(),
                        checked.expiry(),
                        hashes,
                        LdsVersion.V1_8,
                        shift.mode(checked.documentCode()));
                yield new Entry(line.number(), document, Optional.of(files));
            }
        };
    }

    private Entry hashed(Lines.Numbered line) {
        HashedDocument hashed = parse(line, HashedDocument.class);
        List<Problem.Fault> faults = validator.validate(hashed).stream()
                .map(violation ->
                        new Problem.Fault(null, violation.getPropertyPath().toString(), violation.getMessage()))
                .toList();
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
        return new Entry(line.number(), hashed.toDocument(Ids.next(), today, shift), Optional.empty());
    }

    private static <T> T parse(Lines.Numbered line, Class<T> type) {
        try {
            return Optional.ofNullable(Json.MAPPER.readValue(line.json(), type))
                    .orElseThrow(
                            () -> Problem.invalid(List.of(new Problem.Fault(null, null, "must be one JSON object"))));
        } catch (JacksonException e) {
            throw Problem.invalid(List.of(Json.fault(e)));
        }
    }

    /** A batch file's column {@code date_of_birth} is the field {@code dateOfBirth} here. */
    private static Problem.Fault fault(Verdict.FieldError error) {
        return new Problem.Fault(
                null,
                JdbcUtils.convertUnderscoreNameToPropertyName(error.column().toString()),
                error.message());
    }
}

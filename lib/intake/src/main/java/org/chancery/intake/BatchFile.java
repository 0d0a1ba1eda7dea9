package org.chancery.intake;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.intake.Sheet.Line;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file of holders. It is read afresh for each pass, and only one portrait is held at a time.
 *
 * <p>The portrait column may name any file that this process can read: open only the user's own files, never an upload.
 */
public final class BatchFile {
    private static final int MOST_ROWS = 2_000_000;

    /** What the user states where the file cannot tell; null leaves it to the file. */
    public record Options(
            @Nullable DateOrder dateOrder, @Nullable Charset encoding) {
        public static final Options NONE = new Options(null, null);
    }

    /**
     * A holder's row, with ISO dates and the portrait loaded.
     *
     * @param number as a spreadsheet shows it
     * @param errors what could not be read; those fields are empty
     */
    public record Row(long number, HolderFields fields, List<RowError> errors) {}

    private final Path file;
    private final Charset encoding;
    private final Header header;
    private final FileDates dates;
    private final PortraitFiles portraits;

    private BatchFile(Path file, Options options) throws IOException {
        this.file = file;
        this.encoding = Encodings.of(file, options.encoding());
        this.header = Header.find(file, encoding);
        this.dates = new FileDates(options.dateOrder());
        this.portraits = new PortraitFiles(file);
    }

    /**
     * Works out the encoding, the delimiter, the header and the order of dates.
     *
     * @throws BatchFileException if the file is no batch, or its encoding cannot be told
     */
    public static BatchFile open(Path file, Options options) throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw new BatchFileException(file, "this is a folder or a pipe; name the CSV file itself");
        }
        var batch = new BatchFile(file, options);
        batch.survey(options.encoding() == null && batch.encoding.equals(Encodings.WINDOWS_1252));
        return batch;
    }

    private void survey(boolean encodingUnconfirmed) throws IOException {
        var names = new WesternNames();
        try (Stream<Line> lines = lines()) {
            for (var each = lines.iterator(); each.hasNext(); ) {
                Line line = each.next();
                if (line.number() - header.row() > MOST_ROWS) {
                    throw new BatchFileException(file, "over 2,000,000 rows; split it into several batches");
                }
                dates.observe(header.cell(line, Column.DATE_OF_BIRTH));
                dates.observe(header.cell(line, Column.DATE_OF_EXPIRY));
                if (encodingUnconfirmed) {
                    names.observe(header.cell(line, Column.SURNAME), line.number());
                    names.observe(header.cell(line, Column.GIVEN_NAMES), line.number());
                }
            }
        }
        OptionalLong doubtful = names.doubtfulRow();
        if (doubtful.isPresent()) {
            throw Encodings.undecidable(file, "the name in row " + doubtful.getAsLong() + " may not be Windows-1252");
        }
    }

    public Charset encoding() {
        return encoding;
    }

    /** The titles of the columns that are not read. */
    public List<String> ignoredColumns() {
        return header.unknownTitles();
    }

    /** The holders' rows, for a file that {@link #check} found free of errors. Close the stream. */
    public Stream<Row> rows() throws IOException {
        return lines().map(this::read);
    }

    /** Every error in the file, in its order. Each document without one goes to {@code accepted} on the way. */
    public List<RowError> check(DocumentChecker checker, Consumer<CheckedDocument> accepted) throws IOException {
        var errors = new ArrayList<>(header.errors());
        var firstRows = new HashMap<String, Long>();
        boolean empty = true;
        try (Stream<Row> rows = rows()) {
            for (var each = rows.iterator(); each.hasNext(); empty = false) {
                Row row = each.next();
                Verdict verdict = checker.check(row.fields());
                List<RowError> found = errorsOf(row, verdict, firstRows);
                errors.addAll(found);
                if (found.isEmpty() && verdict instanceof CheckedDocument document) {
                    accepted.accept(document);
                }
            }
        }
        if (empty) {
            errors.add(new RowError(header.row(), null, "there are no documents below the header"));
        }
        errors.sort(Comparator.comparingLong(RowError::row)
                .thenComparing(RowError::column, Comparator.nullsFirst(Comparator.naturalOrder())));
        return errors;
    }

    private List<RowError> errorsOf(Row row, Verdict verdict, Map<String, Long> firstRows) {
        var errors = new ArrayList<>(row.errors());
        if (errors.stream().anyMatch(error -> error.column() == null)) {
            return errors;
        }
        if (verdict instanceof Verdict.Refused(var refusals)) {
            refusals.stream()
                    .filter(refusal -> header.has(refusal.column()))
                    .filter(refusal -> row.errors().stream().noneMatch(error -> error.column() == refusal.column()))
                    .forEach(refusal -> errors.add(new RowError(row.number(), refusal.column(), refusal.message())));
        }
        if (header.has(Column.DOCUMENT_NUMBER)
                && errors.stream().noneMatch(error -> error.column() == Column.DOCUMENT_NUMBER)) {
            Long first = firstRows.putIfAbsent(Fields.number(row.fields().documentNumber()), row.number());
            if (first != null) {
                errors.add(new RowError(
                        row.number(), Column.DOCUMENT_NUMBER, "duplicate: row " + first + " has this number too"));
            }
        }
        return errors;
    }

    private Stream<Line> lines() throws IOException {
        var sheet = new Sheet(file, encoding, header.delimiter());
        return Stream.generate(sheet::next)
                .takeWhile(Objects::nonNull)
                .filter(line -> line.number() > header.row() || header.isFilledBy(line))
                .filter(line -> line.runaway() || (line.filledCells() > 0 && !header.isRepeatedBy(line)))
                .onClose(sheet::close);
    }

    private Row read(Line line) {
        var errors = new ArrayList<RowError>();
        misshapen(line).ifPresent(reason -> errors.add(new RowError(line.number(), null, reason)));
        // The cells of a misshapen row are not in their columns, so their errors would only mislead.
        var unread = errors.isEmpty() ? errors : new ArrayList<RowError>();
        var fields = new HolderFields(
                header.cell(line, Column.DOCUMENT_NUMBER),
                header.cell(line, Column.SURNAME),
                header.cell(line, Column.GIVEN_NAMES),
                header.cell(line, Column.NATIONALITY),
                convert(line, Column.DATE_OF_BIRTH, dates::iso, unread).orElse(""),
                header.cell(line, Column.SEX),
                convert(line, Column.DATE_OF_EXPIRY, dates::iso, unread).orElse(""),
                convert(line, Column.PORTRAIT, portraits::load, unread).orElse(new byte[0]),
                header.cell(line, Column.DOCUMENT_CODE),
                header.cell(line, Column.PERSONAL_NUMBER),
                header.cell(line, Column.MRZ_SURNAME),
                header.cell(line, Column.MRZ_GIVEN_NAMES));
        return new Row(line.number(), fields, List.copyOf(errors));
    }

    private Optional<String> misshapen(Line line) {
        if (line.runaway()) {
            return Optional.of("a quotation mark opens in this row and is not closed, or the row is over 1 MB;"
                    + " the rows that it runs into were not read");
        }
        if (line.number() < header.row()) {
            return Optional.of("this row stands above the header, as after sorting; move the header to the top");
        }
        if (header.isOverrunBy(line)) {
            return Optional.of("the row has more cells than the header; put a cell that holds the delimiter in"
                    + " quotation marks, or give the extra column a title");
        }
        if (line.filledCells() == 1) {
            return Optional.of("the row has only one cell filled; delete it if it is a note or a total,"
                    + " or else give it the header's delimiter");
        }
        return Optional.empty();
    }

    private <T> Optional<T> convert(Line line, Column column, Function<String, T> conversion, List<RowError> errors) {
        try {
            return Optional.of(conversion.apply(header.cell(line, column)));
        } catch (IllegalArgumentException e) {
            errors.add(new RowError(line.number(), column, String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }
}

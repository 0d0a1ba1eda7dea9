package org.chancery.intake;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.chancery.intake.Sheet.Line;
import org.chancery.intake.Verdict.FieldError;
import org.jspecify.annotations.Nullable;

/** A batch file's header row: where it is, how it is delimited, and which column stands where. */
final class Header {
    private static final List<Column> REQUIRED =
            Arrays.stream(Column.values()).filter(Column::isRequired).toList();
    static final int REQUIRED_COLUMNS = REQUIRED.size();

    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    private static final int ROWS_SEARCHED = 100;
    private static final int FEWEST_KNOWN_COLUMNS = 2;

    private final Line line;
    private final char delimiter;
    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
    private final List<String> unknown = new ArrayList<>();
    private final List<FieldError> repeated = new ArrayList<>();

    private Header(Line line, char delimiter) {
        this.line = line;
        this.delimiter = delimiter;
        for (int position = 0; position < line.cells().size(); position++) {
            String title = line.cells().get(position);
            Optional<Column> column = ColumnTitles.column(title);
            if (column.isPresent() && positions.putIfAbsent(column.get(), position) != null) {
                repeated.add(new FieldError(column.get(), "the header has this column twice; remove one"));
            } else if (column.isEmpty() && !title.isEmpty()) {
                unknown.add(title);
            }
        }
    }

    /** The first row that names the most columns, under whichever delimiter. Rows above it are titles. */
    static Header find(Source file, Charset encoding) throws IOException {
        Header best = null;
        for (char delimiter : DELIMITERS) {
            try (var sheet = new Sheet(file, encoding, delimiter)) {
                for (Line line = sheet.next(); line != null && line.number() <= ROWS_SEARCHED; line = sheet.next()) {
                    var header = new Header(line, delimiter);
                    if (best == null || header.positions.size() > best.positions.size()) {
                        best = header;
                    }
                }
            }
        }
        if (best == null || best.positions.size() < FEWEST_KNOWN_COLUMNS) {
            throw new BatchFileException(
                    file.name(),
                    "no header row; a batch file is CSV with the columns "
                            + REQUIRED.stream().map(Column::toString).collect(Collectors.joining(", ")));
        }
        if (best.line.cells().size() > Limits.COLUMNS) {
            throw BatchFileException.tooLarge(
                    file.name(), "the header has over 16,384 columns; remove those that are not needed");
        }
        if (best.unknown.stream().filter(Header::isDate).count() > 1) {
            throw new BatchFileException(
                    file.name(),
                    "row " + best.row() + " has both the header and a holder; put a line break between them");
        }
        return best;
    }

    long row() {
        return line.number();
    }

    char delimiter() {
        return delimiter;
    }

    Set<Column> columns() {
        return positions.keySet();
    }

    /** Whether this is a required column that the header does not have. */
    boolean lacks(@Nullable Column column) {
        return column != null && column.isRequired() && !positions.containsKey(column);
    }

    /** Empty where the file has no such column, or the row ends before it. */
    String cell(Line row, Column column) {
        Integer position = positions.get(column);
        return position == null || position >= row.cells().size()
                ? ""
                : row.cells().get(position);
    }

    String title(Column column) {
        return cell(line, column);
    }

    /** Whether the row is this header again, as where two exports were joined. */
    boolean isRepeatedBy(Line row) {
        return positions.keySet().stream()
                .allMatch(column -> ColumnTitles.column(cell(row, column)).equals(Optional.of(column)));
    }

    /** Whether the row has text to the right of the last title. */
    boolean isOverrunBy(Line row) {
        int width = line.cells().size();
        while (line.cells().get(width - 1).isEmpty()) {
            width--;
        }
        return row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty());
    }

    /** Whether the row looks like a holder's, though it may stand where only titles should. */
    boolean isFilledBy(Line row) {
        return row.filledCells() >= REQUIRED_COLUMNS - 1 && isDate(cell(row, Column.DATE_OF_EXPIRY));
    }

    private static boolean isDate(String cell) {
        return !(WrittenDate.of(cell) instanceof WrittenDate.Unreadable);
    }

    List<String> unknownTitles() {
        return List.copyOf(unknown);
    }

    List<FieldError> errors() {
        var errors = new ArrayList<>(repeated);
        for (Column column : Column.values()) {
            if (positions.containsKey(column)) {
                continue;
            }
            Optional<String> misspelt = unknown.stream()
                    .filter(title -> ColumnTitles.resembles(title, column))
                    .findFirst();
            if (misspelt.isPresent()) {
                errors.add(new FieldError(
                        column,
                        "the header has \"%s\", which is not a known column; if it means %s, rename it so"
                                .formatted(misspelt.get(), column)));
            } else if (column.isRequired()) {
                errors.add(new FieldError(column, "the header lacks the column " + column));
            }
        }
        // Left unread, it would print a shortened name.
        unknown.stream()
                .filter(ColumnTitles::isPartOfAName)
                .map(title -> new FieldError(
                        null,
                        "the column \"%s\" is not read; join it to surname or given_names, or remove it"
                                .formatted(title)))
                .forEach(errors::add);
        return errors;
    }
}

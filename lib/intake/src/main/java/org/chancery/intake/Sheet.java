package org.chancery.intake;

import java.io.Closeable;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.chancery.intake.internal.Cells;
import org.jspecify.annotations.Nullable;

/** One pass over a CSV file's rows, numbered as a spreadsheet shows them. */
final class Sheet implements Closeable {
    private static final int LONGEST_ROW = 1 << 20;
    private static final Pattern DELIMITER_HINT = Pattern.compile("(?i)sep=.?");

    // How an export keeps a spreadsheet from dropping leading zeros.
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("=\"([^\"]*)\"|'(\\d.*)");

    /**
     * A row's cleaned cells.
     *
     * @param runaway whether a quotation mark has swallowed the rows that follow
     */
    record Line(long number, List<String> cells, boolean runaway) {
        long filledCells() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    private final RowLimit reader;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final char delimiter;
    private long number;
    private boolean ended;

    Sheet(Source file, Charset encoding, char delimiter) throws IOException {
        var text = file.text(encoding);
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        this.reader = new RowLimit(text);
        this.delimiter = delimiter;
        this.parser = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get()
                .parse(reader);
        this.records = parser.iterator();
    }

    /** The next row, or null after the last. */
    @Nullable
    Line next() {
        reader.used = 0;
        try {
            if (ended || !records.hasNext()) {
                return null;
            }
        } catch (UncheckedIOException e) {
            if (!(e.getCause() instanceof CSVException)) {
                throw e;
            }
            ended = true;
            return new Line(++number, List.of(), true);
        }
        CSVRecord record = records.next();
        if (record.getRecordNumber() == 1
                && DELIMITER_HINT.matcher(record.get(0)).matches()) {
            return next(); // Excel does not show this line
        }
        return new Line(
                ++number,
                record.stream().map(Sheet::text).toList(),
                record.stream().anyMatch(this::holdsRows));
    }

    private boolean holdsRows(String cell) {
        return cell.lines().count() > 1
                && cell.chars().filter(c -> c == delimiter).count() >= Header.REQUIRED_COLUMNS - 1;
    }

    private static String text(String cell) {
        String text = Cells.clean(cell);
        Matcher kept = KEPT_AS_TEXT.matcher(text);
        return kept.matches() ? kept.group(kept.group(1) != null ? 1 : 2) : text;
    }

    @Override
    public void close() {
        try {
            parser.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Keeps an unclosed quotation mark from drawing the rest of a large file into memory. */
    private static final class RowLimit extends FilterReader {
        private int used;

        RowLimit(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (used > LONGEST_ROW) {
                throw new CSVException("A row is too long");
            }
            int count = super.read(buffer, offset, length);
            used += count;
            return count;
        }
    }
}

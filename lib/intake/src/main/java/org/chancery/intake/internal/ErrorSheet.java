package org.chancery.intake.internal;

import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A batch's errors as CSV, to send back to whoever made it. Write it as UTF-8. */
public final class ErrorSheet {
    /** Without the byte order mark, Excel opens UTF-8 as a legacy encoding. */
    public static final String HEADER = "\uFEFFrow,column,message\r\n";

    private static final Pattern FORMULA = Pattern.compile("^\\s*[=+@-]|^[\\t\\r]");

    private ErrorSheet() {}

    public static String line(ErrorLog.Entry error) {
        String column = error.column() == null ? "" : asText(error.column());
        return CSVFormat.RFC4180.format(error.row(), column, asText(error.message())) + "\r\n";
    }

    /** Reads such a sheet back. */
    public static void read(Reader csv, Consumer<ErrorLog.Entry> receiver) throws IOException {
        try (CSVParser rows = CSVFormat.RFC4180.parse(csv)) {
            rows.stream()
                    .skip(1)
                    .map(row -> new ErrorLog.Entry(
                            Long.parseLong(row.get(0)), row.get(1).isEmpty() ? null : row.get(1), row.get(2)))
                    .forEach(receiver);
        }
    }

    /** A spreadsheet must not run what a sender wrote. */
    private static String asText(String cell) {
        return FORMULA.matcher(cell).find() ? "'" + cell : cell;
    }
}

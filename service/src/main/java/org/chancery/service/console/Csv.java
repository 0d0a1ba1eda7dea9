package org.chancery.service.console;

import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Exports for spreadsheets (RFC 4180), in which text stays text. */
public final class Csv {
    // Without it, Excel reads the file in the machine's code page.
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    // A spreadsheet takes these for the start of a formula, also after blanks and in their full-width forms.
    private static final Pattern FORMULA =
            Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}\\p{C}]*[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20]");

    private Csv() {}

    /** The rows are written as they come, so a lazy stream may be of any length. Only a {@link Number} is left bare. */
    public static Download download(String name, List<String> heading, Stream<? extends List<?>> rows) {
        return new Download(name, "text/csv;charset=UTF-8", out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            text.write(BYTE_ORDER_MARK + line(heading));
            for (Iterator<? extends List<?>> each = rows.iterator(); each.hasNext(); ) {
                text.write(line(each.next()));
            }
            text.flush();
        });
    }

    private static String line(List<?> cells) {
        return cells.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\r\n"));
    }

    private static String cell(Object value) {
        String text = value.toString();
        if (value instanceof Number) {
            return text;
        }
        return (FORMULA.matcher(text).lookingAt() ? "\"'" : "\"") + text.replace("\"", "\"\"") + "\"";
    }
}

package org.chancery.bench.algorithms.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.chancery.bench.algorithms.Findings;

/** The findings as one page, which shows the charts and links the CSV files that lie beside it. */
final class Markdown {
    // An underscore inside a word, as in XMSS's names, is not markup.
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*\\[\\]<>|&~#]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");
    private static final Pattern FIGURE = Pattern.compile("(?s)[-+]?\\d.*|");

    private Markdown() {}

    static String of(Findings findings, List<String> sheets, List<Chart> charts) {
        var blocks = new ArrayList<String>();
        blocks.add("# The algorithms, measured");
        blocks.add("`chancery bench algorithms` wrote this folder. The figures are also in "
                + sheets.stream().map(file -> "[" + file + "](" + file + ")").collect(Collectors.joining(", ")) + ".");
        blocks.add(Tables.legend(findings).stream().map(Markdown::escaped).collect(Collectors.joining("\n")));
        for (Table table : Tables.of(findings)) {
            blocks.add("## " + escaped(table.title()));
            if (!table.rows().isEmpty()) {
                blocks.add(grid(table.rows()));
            }
            table.notes().forEach(note -> blocks.add(escaped(note)));
        }
        blocks.add("## Charts");
        charts.forEach(chart -> blocks.add("![" + chart.title() + "](" + chart.file() + ")"));
        return String.join("\n\n", blocks) + "\n";
    }

    private static String grid(List<List<String>> rows) {
        List<String> lines = rows.stream()
                .map(row -> row.stream().map(Markdown::escaped).collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.toCollection(ArrayList::new));
        lines.add(
                1,
                rows.getLast().stream()
                        .map(cell -> FIGURE.matcher(cell).matches() ? "--:" : "---")
                        .collect(Collectors.joining("|", "|", "|")));
        return String.join("\n", lines);
    }

    /** A token's name and its error messages are other people's text. */
    private static String escaped(String text) {
        return MARKUP.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("\\\\$0");
    }
}

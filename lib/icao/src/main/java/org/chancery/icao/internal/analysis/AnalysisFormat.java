package org.chancery.icao.internal.analysis;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.chancery.icao.internal.chart.BarChart;
import org.chancery.icao.internal.chart.Svg;

/** The forms of an analysis other than JSON, which is the record itself. */
public enum AnalysisFormat {
    TABLE("text/plain"),
    /** RFC 4180, with the columns section, name, count and detail. */
    CSV("text/csv"),
    SVG("image/svg+xml");

    private static final int MOST_BARS = 15;
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}]");
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

    private final String mediaType;

    AnalysisFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public static AnalysisFormat named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The format is one of " + Arrays.toString(values())));
    }

    public String mediaType() {
        return mediaType;
    }

    /** The subject, such as a file's name, heads the chart. */
    public String render(Analysis analysis, String subject) {
        return switch (this) {
            case TABLE ->
                Section.of(analysis).stream().map(AnalysisFormat::table).collect(joining("\n"));
            case CSV ->
                Section.of(analysis).stream()
                        .map(AnalysisFormat::csv)
                        .collect(joining("", "section,name,count,detail\r\n", ""));
            case SVG -> Svg.of(subject + ": " + analysis.distinctCertificates() + " certificates", charts(analysis));
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String table(Section section) {
        int width = section.rows().stream()
                .mapToInt(row -> row.name().length())
                .max()
                .orElse(0);
        var text = new StringBuilder(section.title()).append('\n');
        for (Section.Row row : section.rows()) {
            String name = row.name() + " ".repeat(width - row.name().length());
            String line = String.format(Locale.ROOT, "  %s %6d  %s", name, row.count(), row.detail());
            text.append(printable(line).stripTrailing()).append('\n');
        }
        return section.rows().isEmpty() ? text + "  none\n" : text.toString();
    }

    private static String csv(Section section) {
        return section.rows().stream()
                .map(row ->
                        section.name() + "," + cell(row.name()) + "," + row.count() + "," + cell(row.detail()) + "\r\n")
                .collect(joining());
    }

    /** A foreign certificate chooses its country's letters, and a spreadsheet must not run them. */
    private static String cell(String text) {
        String plain = printable(text);
        String inert = FORMULA.matcher(plain).lookingAt() ? "'" + plain : plain;
        return inert.matches("[^,;\"]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }

    private static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll("?");
    }

    private static List<BarChart> charts(Analysis analysis) {
        List<BarChart.Bar> countries = analysis.countries().stream()
                .map(country ->
                        BarChart.Bar.of(country.country(), country.selfSigned(), country.links(), country.signers()))
                .toList();
        Analysis.Exposure exposure = analysis.exposure();
        return List.of(
                new BarChart(
                        "States with a valid classical CSCA (%d in %d)"
                                .formatted(exposure.states().size(), exposure.year()),
                        List.of("states"),
                        bars(exposure.statesByYear())),
                largest("Countries", List.of("self-signed", "links", "signers"), countries),
                largest("Keys", analysis.keys()),
                largest("Signature algorithms", analysis.signatureAlgorithms()),
                largest("Lint findings", analysis.findings()),
                largest("Roles", analysis.roles()),
                largest("Hashes", analysis.hashes()),
                largest("Chains of links, by their number of keys", chainLengths(analysis.chains())));
    }

    private static List<Analysis.Count> chainLengths(List<Analysis.Chain> chains) {
        var lengths = new TreeMap<Integer, Integer>();
        chains.forEach(chain -> lengths.merge(chain.keys().size(), 1, Integer::sum));
        return lengths.entrySet().stream()
                .map(length -> new Analysis.Count(
                        length.getKey() + (length.getKey() == 1 ? " key, not linked" : " keys"), length.getValue()))
                .toList();
    }

    private static BarChart largest(String title, List<Analysis.Count> counts) {
        return largest(title, List.of(title), bars(counts));
    }

    private static BarChart largest(String title, List<String> series, List<BarChart.Bar> bars) {
        return bars.size() <= MOST_BARS
                ? new BarChart(title, series, bars)
                : new BarChart(
                        title + " (the first " + MOST_BARS + " of " + bars.size() + ")",
                        series,
                        bars.subList(0, MOST_BARS));
    }

    private static List<BarChart.Bar> bars(List<Analysis.Count> counts) {
        return counts.stream()
                .map(count -> BarChart.Bar.of(count.name(), count.count()))
                .toList();
    }
}

package org.chancery.icao.internal.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Draws charts in up to two columns. The result has no script, style sheet or link, and all text in it is escaped. */
public final class Svg {
    private static final int MARGIN = 24;
    private static final int COLUMN = 500;
    private static final int ROW = 20;
    private static final int LABEL_WIDTH = 200;
    private static final int BAR_WIDTH = 220;
    private static final int LONGEST_LABEL = 30;
    private static final int LETTER_WIDTH = 7;
    /** Told apart also with the common kinds of colour blindness. */
    private static final List<String> COLOURS = List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9");

    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final StringBuilder body = new StringBuilder();

    private Svg() {}

    public static String of(String title, List<BarChart> charts) {
        var svg = new Svg();
        svg.text(MARGIN, MARGIN + ROW / 2, "font-size=\"18\" font-weight=\"bold\"", title);
        int[] bottoms = new int[charts.size() > 1 ? 2 : 1];
        Arrays.fill(bottoms, MARGIN + ROW);
        for (BarChart chart : charts) {
            int column = bottoms[0] <= bottoms[bottoms.length - 1] ? 0 : 1;
            bottoms[column] = svg.draw(chart, MARGIN + column * COLUMN, bottoms[column] + ROW);
        }
        int width = bottoms.length * COLUMN + MARGIN;
        int height = Arrays.stream(bottoms).max().orElseThrow() + MARGIN;
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" \
                font-family="sans-serif" font-size="12" fill="#222">
                <title>%3$s</title>
                <rect width="%1$d" height="%2$d" fill="#fff"/>
                %4$s</svg>
                """, width, height, escaped(title), svg.body);
    }

    /** Returns where the chart ends. */
    private int draw(BarChart chart, int left, int top) {
        text(left, top + ROW / 2, "font-size=\"14\" font-weight=\"bold\"", chart.title());
        int y = top + ROW;
        if (chart.series().size() > 1) {
            legend(chart.series(), left, y);
            y += ROW;
        }
        if (chart.bars().isEmpty()) {
            text(left, y + baseline(), "fill=\"#666\"", "none");
            return y + ROW;
        }
        double longest =
                chart.bars().stream().mapToDouble(BarChart.Bar::total).max().orElseThrow();
        for (BarChart.Bar bar : chart.bars()) {
            bar(bar, left + LABEL_WIDTH, y, longest == 0 ? 0 : BAR_WIDTH / longest);
            y += ROW;
        }
        return y;
    }

    private void legend(List<String> series, int left, int y) {
        int x = left;
        for (int i = 0; i < series.size(); i++) {
            box(x, y, ROW / 2.0, i);
            text(x + ROW * 0.75, y + baseline(), "", series.get(i));
            x += 2 * ROW + LETTER_WIDTH * series.get(i).length();
        }
    }

    private void bar(BarChart.Bar bar, int left, int y, double scale) {
        text(left - LETTER_WIDTH, y + baseline(), "text-anchor=\"end\"", shortened(bar.label()));
        double x = left;
        for (int i = 0; i < bar.values().size(); i++) {
            double value = bar.values().get(i);
            if (value > 0) {
                // The smallest value stays visible beside the largest.
                double width = Math.max(1, value * scale);
                box(x, y, width, i);
                x += width;
            }
        }
        text(x + LETTER_WIDTH, y + baseline(), "", number(bar.total()));
    }

    private void box(double x, int y, double width, int series) {
        body.append(String.format(
                Locale.ROOT,
                "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>%n",
                x,
                y + 3,
                width,
                ROW - 6,
                COLOURS.get(series % COLOURS.size())));
    }

    private void text(double x, int y, String attributes, String text) {
        body.append(String.format(
                Locale.ROOT, "<text x=\"%.1f\" y=\"%d\" %s>%s</text>%n", x, y, attributes, escaped(text)));
    }

    private static int baseline() {
        return ROW - 6;
    }

    /** Whole from a hundred on, and to three digits below. */
    private static String number(double value) {
        return value >= 100
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    private static String shortened(String label) {
        return label.codePointCount(0, label.length()) <= LONGEST_LABEL
                ? label
                : label.substring(0, label.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…";
    }

    private static String escaped(String text) {
        return NOT_TEXT.matcher(text)
                .replaceAll("?")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}

package org.chancery.bench.algorithms.report;

import static org.chancery.bench.algorithms.report.Canvas.MARGIN;
import static org.chancery.bench.algorithms.report.Canvas.ROW;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A row for each algorithm, on a logarithmic scale: the values span five powers of ten, which bars cannot show. */
final class DotChart {
    private static final int PLOT_WIDTH = 480;
    private static final int GAP = 12;
    private static final String WIDEST_VALUE = "999,999";
    private static final int WHISKER_STEP = 3;

    /** Told apart also with the common kinds of colour blindness. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00");

    /** A positive value, with a whisker from the lowest to the highest sample. */
    record Dot(String row, String series, double value, double lowest, double highest) {
        static Dot exact(String row, String series, double value) {
            return new Dot(row, series, value, value, value);
        }
    }

    private final Canvas canvas;
    private final List<Dot> dots;
    private final DoubleFunction<String> format;
    private final List<String> rows;
    private final List<String> series;
    private final double left;
    private final int lowestPower;
    private final int highestPower;

    private DotChart(Canvas canvas, List<Dot> dots, DoubleFunction<String> format) {
        this.canvas = canvas;
        this.dots = dots;
        this.format = format;
        rows = dots.stream().map(Dot::row).distinct().toList();
        series = dots.stream().map(Dot::series).distinct().toList();
        left = MARGIN + widest(rows.stream()) + GAP;
        lowestPower = (int) Math.floor(
                Math.log10(dots.stream().mapToDouble(Dot::lowest).min().orElseThrow()));
        highestPower = (int) Math.floor(
                        Math.log10(dots.stream().mapToDouble(Dot::highest).max().orElseThrow()))
                + 1;
    }

    /** Of at least one dot. The values also stand in columns on the right, whose headings are the legend. */
    static String of(String title, String subtitle, List<Dot> dots, DoubleFunction<String> format) {
        return new DotChart(new Canvas(title, subtitle), dots, format).draw();
    }

    private String draw() {
        double right = columnEnd(series.size() - 1);
        for (int row = 0; row < rows.size(); row++) {
            if (row % 2 == 0) {
                canvas.box(MARGIN, top(row), right + GAP / 2.0 - MARGIN, ROW, "#f3f3f3");
            }
            canvas.textEndingAt(left - GAP, baseline(row), rows.get(row));
        }
        scale();
        for (int column = 0; column < series.size(); column++) {
            canvas.dot(columnEnd(column) - 4, baseline(-1) - 4, colour(column));
            canvas.textEndingAt(columnEnd(column) - GAP, baseline(-1), series.get(column));
        }
        dots.forEach(this::dot);
        return canvas.finish(right + MARGIN, top(rows.size() + 1) + MARGIN / 2.0);
    }

    private void scale() {
        for (int power = lowestPower; power <= highestPower; power++) {
            double value = Math.pow(10, power);
            canvas.box(x(value), top(0), 1, rows.size() * ROW, "#ccc");
            for (int row : List.of(-1, rows.size())) {
                canvas.text(x(value), baseline(row), "text-anchor=\"middle\" fill=\"#555\"", format.apply(value));
            }
        }
    }

    /** Each series has a height of its own within the row, so that equal values hide nothing. */
    private void dot(Dot dot) {
        int row = rows.indexOf(dot.row());
        int column = series.indexOf(dot.series());
        double step = Math.min(WHISKER_STEP, ROW / 2.0 / series.size());
        double y = top(row) + ROW / 2.0 + step * (column - (series.size() - 1) / 2.0);
        canvas.box(x(dot.lowest()), y - 0.75, x(dot.highest()) - x(dot.lowest()), 1.5, colour(column));
        canvas.dot(x(dot.value()), y, colour(column));
        canvas.textEndingAt(columnEnd(column), baseline(row), format.apply(dot.value()));
    }

    private double x(double value) {
        return left + PLOT_WIDTH * (Math.log10(value) - lowestPower) / (highestPower - lowestPower);
    }

    private double columnEnd(int column) {
        double columns = series.stream()
                .limit(column + 1L)
                .mapToDouble(name -> widest(Stream.of(name, WIDEST_VALUE)) + 2 * GAP)
                .sum();
        return left + PLOT_WIDTH + 2 * GAP + columns;
    }

    private static double top(int row) {
        return Canvas.top() + (row + 1.0) * ROW;
    }

    private static double baseline(int row) {
        return top(row) + ROW - 6;
    }

    private static double widest(Stream<String> texts) {
        return texts.mapToDouble(Canvas::widthOf).max().orElse(0);
    }

    private static String colour(int column) {
        return COLOURS.get(column % COLOURS.size());
    }
}

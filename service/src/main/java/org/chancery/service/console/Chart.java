package org.chancery.service.console;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Figures to draw as columns, bars or lines. Places are percentages, so a drawing fits any width while its text keeps its
 * size.
 *
 * @param title says what is measured, with its unit
 * @param series at most six, each with one value, not below zero, for each label
 */
public record Chart(String title, List<String> labels, List<Series> series, Optional<Limit> limit) {
    private static final int MOST_STEPS = 5;
    private static final int MOST_LABELS = 6;

    public Chart {
        if (series.stream().anyMatch(each -> each.values().size() != labels.size())) {
            throw new IllegalArgumentException("Each series of '" + title + "' needs one value for each label");
        }
    }

    public record Series(String name, List<? extends Number> values) {}

    /** A line across the chart, such as a chip's capacity. */
    public record Limit(String name, double value) {}

    public static Chart of(String title, List<String> labels, Series... series) {
        return new Chart(title, labels, List.of(series), Optional.empty());
    }

    public Chart withLimit(String name, double value) {
        return new Chart(title, labels, series, Optional.of(new Limit(name, value)));
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", share * 100);
    }

    public double value(int seriesIndex, int label) {
        return series.get(seriesIndex).values().get(label).doubleValue();
    }

    /** The sum of the first series, on which the next is stacked. */
    public double sum(int seriesCount, int label) {
        return IntStream.range(0, seriesCount)
                .mapToDouble(each -> value(each, label))
                .sum();
    }

    public double total(int label) {
        return sum(series.size(), label);
    }

    /** Round values from zero up to the end of the axis. */
    public List<Double> ticks(boolean stacked) {
        double most = Math.max(most(stacked), limit.map(Limit::value).orElse(0.0));
        double step = step(most == 0 ? 1 : most);
        int steps = Math.max(1, (int) Math.ceil(most / step - 1e-9));
        return IntStream.rangeClosed(0, steps).mapToObj(each -> each * step).toList();
    }

    /** Bars have no axis, so the longest, or the limit, takes the whole width. */
    public double barsEnd() {
        double most = Math.max(most(true), limit.map(Limit::value).orElse(0.0));
        return most == 0 ? 1 : most;
    }

    /** The middle of a label's place along the axis, from 0 to 1. */
    public double middle(int label) {
        return (label + 0.5) / labels.size();
    }

    /** Only so many labels fit under a narrow chart. The last is always among them. */
    public boolean labelled(int label) {
        return (labels.size() - 1 - label) % Math.ceilDiv(labels.size(), MOST_LABELS) == 0;
    }

    /** Those of the table that has the same figures. */
    public List<String> columns() {
        return Stream.concat(Stream.of("Of"), series.stream().map(each -> "#" + each.name()))
                .toList();
    }

    /** For those who cannot see the drawing. The table under it has every figure. */
    public String description() {
        return labels.isEmpty()
                ? title
                : "%s, from %s to %s. The figures follow in a table."
                        .formatted(title, labels.getFirst(), labels.getLast());
    }

    private double most(boolean stacked) {
        return stacked
                ? IntStream.range(0, labels.size())
                        .mapToDouble(this::total)
                        .max()
                        .orElse(0)
                : values().max().orElse(0);
    }

    /** Whole things are not counted in halves. */
    private double step(double most) {
        double unit = Math.pow(10, Math.floor(Math.log10(most / MOST_STEPS)));
        double step = DoubleStream.of(unit, 2 * unit, 5 * unit)
                .filter(each -> most / each <= MOST_STEPS)
                .findFirst()
                .orElse(10 * unit);
        return values().allMatch(value -> value == Math.rint(value)) ? Math.max(1, step) : step;
    }

    private DoubleStream values() {
        return series.stream().flatMap(each -> each.values().stream()).mapToDouble(Number::doubleValue);
    }
}

package org.chancery.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One figure, measured again and again. */
public final class Series {
    private final String unit;
    private final List<Double> figures = new ArrayList<>();

    public Series(String unit) {
        this.unit = unit;
    }

    public synchronized double add(double figure) {
        figures.add(figure);
        return figure;
    }

    String unit() {
        return unit;
    }

    synchronized int size() {
        return figures.size();
    }

    double lowest() {
        return quantile(0);
    }

    public double median() {
        return quantile(0.5);
    }

    double highest() {
        return quantile(1);
    }

    /** Between two figures, it is interpolated. */
    public synchronized double quantile(double share) {
        Collections.sort(figures);
        double place = share * (figures.size() - 1);
        double below = figures.get((int) place);
        return below + (figures.get((int) Math.ceil(place)) - below) * (place - (int) place);
    }
}

package org.chancery.bench.algorithms.report;

import static org.chancery.bench.algorithms.report.Canvas.MARGIN;
import static org.chancery.bench.algorithms.report.Canvas.ROW;

import java.util.List;
import org.chancery.bench.algorithms.Pairing;
import org.chancery.icao.lds.ChipCapacity;

/** EF.SOD for every pairing, as a grid whose colours tell which chips can hold it. */
final class PairingChart {
    private static final int CELL = 30;
    private static final int GAP = 6;
    private static final int LEGEND_STEP = 130;

    private record Band(int upTo, String colour) {}

    private static final List<Band> BANDS = List.of(
            new Band(4_000, "#f2f7fb"),
            new Band(12_000, "#cfe3f2"),
            new Band(ChipCapacity.JMRTD_APPLET.largestFile(), "#8fc1e3"),
            new Band(ChipCapacity.GENERIC.largestFile(), "#f6cf7d"),
            new Band(Integer.MAX_VALUE, "#e8905a"));

    private PairingChart() {}

    static String of(List<Pairing> pairings) {
        var canvas = new Canvas(
                "EF.SOD",
                "In thousands of bytes, at most. A row is a CSCA's algorithm, and a column a Document Signer's.");
        legend(canvas);
        List<String> names = pairings.stream().map(Pairing::ds).distinct().toList();
        double label = names.stream().mapToDouble(Canvas::widthOf).max().orElse(0);
        double left = MARGIN + label + GAP;
        double top = Canvas.top() + ROW + label + GAP;
        for (int at = 0; at < names.size(); at++) {
            canvas.textEndingAt(left - GAP, top + (at + 1) * ROW - 6, names.get(at));
            canvas.upright(left + at * CELL + CELL / 2.0 + 4, top - GAP, names.get(at));
        }
        for (Pairing pairing : pairings) {
            double x = left + names.indexOf(pairing.ds()) * CELL;
            double y = top + names.indexOf(pairing.csca()) * ROW;
            canvas.box(x, y, CELL - 1, ROW - 1, colour(pairing.sod()));
            String thousands = Figures.decimal(pairing.sod() / 1000.0, pairing.sod() < 99_950 ? 1 : 0);
            canvas.text(x + CELL / 2.0, y + ROW - 7, "text-anchor=\"middle\" font-size=\"10\"", thousands);
        }
        double right = Math.max(left + names.size() * CELL, MARGIN + BANDS.size() * LEGEND_STEP);
        return canvas.finish(right + MARGIN, top + names.size() * ROW + MARGIN);
    }

    private static void legend(Canvas canvas) {
        double x = MARGIN;
        for (Band band : BANDS) {
            canvas.box(x, Canvas.top(), ROW, ROW - 6, band.colour());
            String meaning = band.equals(BANDS.getLast()) ? "more" : "up to " + Figures.whole(band.upTo());
            canvas.text(x + ROW + GAP, Canvas.top() + ROW - 9, "", meaning);
            x += LEGEND_STEP;
        }
    }

    private static String colour(int bytes) {
        return BANDS.stream()
                .filter(band -> bytes <= band.upTo())
                .findFirst()
                .orElseThrow()
                .colour();
    }
}

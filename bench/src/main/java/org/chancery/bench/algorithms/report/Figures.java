package org.chancery.bench.algorithms.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.chancery.bench.algorithms.Spread;

/** Numbers as people read them, the same in every locale. */
final class Figures {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Figures() {}

    static String time(double micros) {
        BigDecimal rounded = BigDecimal.valueOf(micros).round(THREE_DIGITS);
        if (rounded.doubleValue() >= 1e6) {
            return rounded.movePointLeft(6).stripTrailingZeros().toPlainString() + " s";
        }
        if (rounded.doubleValue() >= 1e3) {
            return rounded.movePointLeft(3).stripTrailingZeros().toPlainString() + " ms";
        }
        return rounded.stripTrailingZeros().toPlainString() + " µs";
    }

    static String time(Spread spread) {
        Double deviation = spread.deviation();
        String doubt = deviation == null ? "once" : "±" + Math.round(100 * deviation / spread.mean()) + "%";
        return time(spread.mean()) + " " + doubt;
    }

    static String whole(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }

    static String decimal(double number, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", number);
    }
}

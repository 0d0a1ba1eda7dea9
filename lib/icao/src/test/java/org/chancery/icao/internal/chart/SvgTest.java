package org.chancery.icao.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SvgTest {
    @Test
    void barsAreToScaleFromZeroAndBearTheirValues() {
        var chart = chart(
                "Rates",
                List.of(
                        BarChart.Bar.of("fast", 4000),
                        BarChart.Bar.of("half", 2000),
                        BarChart.Bar.of("slow", 0.12345)));

        assertThat(Svg.of("Signing", List.of(chart)))
                .containsSubsequence(
                        ">fast<",
                        "width=\"220.0\"",
                        ">4,000<",
                        ">half<",
                        "width=\"110.0\"",
                        ">slow<",
                        "width=\"1.0\"",
                        ">0.123<");
    }

    @Test
    void aChartOfNothingOrOfZerosIsDrawnToo() {
        List<BarChart> charts =
                List.of(chart("Empty", List.of()), chart("Zero", List.of(BarChart.Bar.of("none yet", 0))));

        assertThat(Svg.of("Nothing", charts)).contains(">none<", ">0<").doesNotContain("NaN");
    }

    private static BarChart chart(String title, List<BarChart.Bar> bars) {
        return new BarChart(title, List.of(title), bars);
    }
}

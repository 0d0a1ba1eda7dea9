package org.chancery.service.console;

import static org.assertj.core.api.Assertions.assertThat;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChartTest {
    @Test
    void anAxisCoversEveryFigureInAFewRoundSteps() {
        var random = new Random(9303);
        for (int round = 0; round < 2000; round++) {
            double scale = Math.pow(10, random.nextInt(-2, 9));
            double one = random.nextDouble() * scale;
            double other = random.nextBoolean() ? 0 : random.nextDouble() * scale;
            Chart chart = Chart.of(
                    "x",
                    List.of("a"),
                    new Chart.Series("one", List.of(one)),
                    new Chart.Series("other", List.of(other)));

            assertThat(chart.ticks(true)).hasSizeBetween(2, 6).startsWith(0.0);
            assertThat(chart.ticks(true).getLast()).isBetween(one + other, 2 * (one + other));
        }
    }

    @Test
    void wholeThingsAreNotCountedInHalvesAndNothingStillHasAnAxis() {
        assertThat(Chart.of("x", List.of("a"), new Chart.Series("s", List.of(2)))
                        .ticks(true))
                .containsExactly(0.0, 1.0, 2.0);
        assertThat(Chart.of("x", List.of("a"), new Chart.Series("s", List.of(0)))
                        .ticks(true))
                .containsExactly(0.0, 1.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"columns", "bars", "lines"})
    void aChartHasItsFiguresAsTextAndItsLabelsStayText(String kind) {
        Chart chart = Chart.of("Bytes", List.of("</svg><b>", "B"), new Chart.Series("EF.SOD", List.of(9246, 1108)))
                .withLimit("Chip", 20_000);
        var output = new StringOutput();

        TemplateEngine.createPrecompiled(ContentType.Html).render("ui/chart/" + kind + ".jte", chart, output);

        assertThat(output.toString())
                .contains(">9,246</td>", "role=\"img\"", "&lt;/svg&gt;&lt;b&gt;")
                .doesNotContain("<b>", "NaN");
    }
}

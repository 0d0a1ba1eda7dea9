package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;

/** What a monitor read at {@code /metrics}. */
record Scrape(String text) {
    static Scrape by(Http monitor) {
        Http.Answer answer = monitor.get("/metrics");
        assertThat(answer.status()).as(answer.text()).isEqualTo(200);
        assertThat(answer.header("Content-Type")).startsWith("text/plain").contains("version=0.0.4");
        return new Scrape(answer.text());
    }

    /** The path of Prometheus's own judge, which is installed if need be. */
    static String promtool() {
        return Command.of(Checkout.root().resolve("scripts/promtool"))
                .run()
                .succeeded()
                .strip();
    }

    /** The sum of the series that have these labels, each given as {@code name=value}. NaN if there is none. */
    double value(String metric, String... labels) {
        return text.lines()
                .filter(line -> line.startsWith(metric + "{") || line.startsWith(metric + " "))
                .filter(line -> Arrays.stream(labels).allMatch(label -> line.contains(label.replace("=", "=\"") + '"')))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .reduce(Double::sum)
                .orElse(Double.NaN);
    }

    List<String> metrics() {
        return text.lines()
                .filter(line -> line.startsWith("# TYPE "))
                .map(line -> line.split(" ", -1)[2])
                .toList();
    }

    Command.Result judged() throws IOException {
        Path file = Files.writeString(Office.scratch("scrape").resolve("metrics"), text);
        return Command.of("sh", "-c", "\"$0\" check metrics < \"$1\"", promtool(), file)
                .run();
    }
}

package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AlertRulesTest {
    static final Path RULES = Checkout.root().resolve("monitoring/alerts.yml");

    private static final Path TESTS = RULES.resolveSibling("alerts.test.yml");

    @Test
    void prometheusAcceptsTheRules() {
        assertThat(Command.of(Scrape.promtool(), "check", "rules", RULES).run().succeeded())
                .contains("SUCCESS");
    }

    @Test
    @Tag("slow")
    void eachAlertFiresOnItsFaultAndNotOnANearMiss() throws IOException {
        assertThat(found("alertname(?:=\"|: )(\\w+)", TESTS)).containsAll(found("alert: (\\w+)", RULES));
        assertThat(Command.of(Scrape.promtool(), "test", "rules", TESTS).run().succeeded())
                .contains("SUCCESS");
    }

    static List<String> found(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}

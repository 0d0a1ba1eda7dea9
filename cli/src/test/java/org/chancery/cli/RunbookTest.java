package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Holds the alert rules and the operators' pages against each other, and against the code. */
class RunbookTest {
    private final String rules = read(Checkout.root().resolve("monitoring/alerts.yml"));
    private final String runbook = page("runbook");

    @Test
    void eachAlertLinksASectionOfItsOwn() {
        List<String> alerts = found("alert: (\\w+)", rules);

        assertThat(found("(?m)^### (Chancery\\w+)$", runbook)).isNotEmpty().isEqualTo(alerts);
        assertThat(found("runbook: docs/runbook.md#(\\w+)", rules))
                .isEqualTo(alerts.stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList());
    }

    @Test
    void theRulesNameOnlyWarningsThatAreRaisedAndTheManualEveryMetric() throws IOException {
        String code = serviceCode();

        assertThat(found("kind[=!~]+\"([^\"]+)\"", rules).stream().flatMap(kinds -> Stream.of(kinds.split("\\|"))))
                .isNotEmpty()
                .allMatch(kind -> code.contains('"' + kind + '"'));
        assertThat(found("`(chancery_\\w+)`", page("monitoring")))
                .containsExactlyInAnyOrderElementsOf(found("(?:\\.add|Meters\\.\\w+)\\(\\s*\"(chancery_\\w+)\"", code));
    }

    @Test
    void everyCommandThatAnOperatorIsGivenExistsWithItsOptions() {
        var chancery = new CommandLine(Chancery.class);
        List<String> given = found("(?m)(?:^|`)chancery ([^`#\\n]+)", runbook + page("monitoring") + page("doctor"));

        assertThat(given).isNotEmpty().allSatisfy(line -> {
            CommandLine command = chancery;
            for (String word : line.strip().split(" +", -1)) {
                if (word.startsWith("--")) {
                    assertThat(command.getCommandSpec().optionsMap()).as(line).containsKey(word);
                } else if (!command.getSubcommands().isEmpty() && word.matches("[a-z-]+")) {
                    assertThat(command.getSubcommands()).as(line).containsKey(word);
                    command = command.getSubcommands().get(word);
                }
            }
        });
    }

    private static String serviceCode() throws IOException {
        try (Stream<Path> files = Files.walk(Checkout.root().resolve("service/src/main/java"))) {
            return files.filter(Files::isRegularFile).map(RunbookTest::read).collect(Collectors.joining());
        }
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    private static String page(String name) {
        return read(Checkout.root().resolve("docs/" + name + ".md"));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.cli.agent.AgentCommand;
import org.chancery.cli.serve.FromEnvironment;
import org.chancery.cli.serve.MigrateCommand;
import org.chancery.cli.serve.ServeCommand;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the configuration reference against the code, in both directions. */
class ConfigurationTest {
    private static final String VARIABLE = "CHANCERY_[A-Z0-9_]*[A-Z0-9]\\b";
    private static final List<String> READERS =
            List.of("chancery", "scripts", "hsm-config", "lib", "service/src/main", "agent/src/main", "cli/src/main");
    // A script sets it for itself.
    private static final String INTERNAL = "CHANCERY_INSIDE_READERS";

    private final String page = read(Checkout.root().resolve("docs/configuration.md"));

    @Test
    void everyVariableThatIsReadHasItsRowAndNoOtherHas() throws IOException {
        Set<String> read = new TreeSet<>();
        for (String place : READERS) {
            try (Stream<Path> files = Files.walk(Checkout.root().resolve(place))) {
                files.filter(Files::isRegularFile)
                        .filter(file ->
                                !Checkout.root().relativize(file).toString().matches(".*/(target|test)/.*"))
                        .forEach(file -> read.addAll(found(VARIABLE, read(file))));
            }
        }
        options(ServeCommand.class)
                .forEach(option -> FromEnvironment.variableOf(option).ifPresent(read::add));
        read.remove(INTERNAL);

        assertThat(found(VARIABLE, rows(page))).containsExactlyInAnyOrderElementsOf(read);
    }

    @ParameterizedTest
    @ValueSource(classes = {ServeCommand.class, MigrateCommand.class, AgentCommand.class})
    void everyOptionOfACommandThatIsDeployedHasItsRowAndNoOtherHas(Class<?> command) {
        String heading = "\n## `" + new CommandLine(command).getCommandName() + "`\n";
        String section =
                page.substring(page.indexOf(heading) + heading.length()).split("\n## ", 2)[0];
        String firstCells = String.join(" ", found("(?m)^\\|[^|]*", section));

        assertThat(found("--[a-z-]*[a-z]", firstCells))
                .containsExactlyInAnyOrderElementsOf(options(command).stream()
                        .map(OptionSpec::longestName)
                        .filter(name -> !name.equals("--json"))
                        .toList());
    }

    private static List<OptionSpec> options(Class<?> command) {
        return new CommandLine(command).getCommandSpec().options();
    }

    private static String rows(String text) {
        return String.join("\n", found("(?m)^\\|.*", text));
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.chancery.cli.terminal.Failures;
import org.chancery.testkit.Command;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** What the commands that examine files leave out of their start. */
class StartTest {
    /** The training runs help, inspect, verify, lint and batch check, with and without JSON, and fails if one does. */
    @Test
    void examiningLoadsNoSpringNoDatabaseAndNoProviderOfBouncyCastle(@TempDir Path folder) {
        String log = Command.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-Xlog:class+load::none",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Training.class.getName())
                .in(folder)
                .run()
                .succeeded();
        List<String> loaded = log.lines().map(line -> line.split(" ", 2)[0]).toList();

        assertThat(loaded)
                .contains(
                        "org.chancery.icao.inspect.ObjectFacts",
                        "org.chancery.icao.trust.PassiveAuthentication",
                        "org.chancery.icao.lint.FileLint",
                        "org.chancery.intake.RowCheck");
        assertThat(
                        loaded.stream()
                                .filter(
                                        name -> name.matches(
                                                "(org.springframework|org.postgresql|org.apache.catalina|ch.qos.logback)\\..*|.*\\.BouncyCastleProvider")))
                .isEmpty();
    }

    @Test
    void onlyTheCommandThatIsNamedIsWorkedOut() {
        CommandLine chancery = Parser.of(List.of("batch", "check", "file"));

        assertThat(chancery.getSubcommands()).containsOnlyKeys("batch");
        assertThat(chancery.getSubcommands().get("batch").getSubcommands()).containsOnlyKeys("check");
        assertThat(Parser.of(List.of("--help")).getSubcommands().get("csca").getSubcommands())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--help",
                "--version",
                "inspec",
                "help",
                "help inspect",
                "help batch",
                "-V inspect file",
                "batch",
                "batch --help",
                "batch chek",
                "batch check",
                "batch check --help",
                "batch check -V",
                "batch -h check",
                "seal key --help",
                "trust --help"
            })
    void helpAndMistakesReadAsIfEveryCommandWereWorkedOut(String line) {
        String[] words = line.isEmpty() ? new String[0] : line.split(" ", -1);
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Whole.PARSER
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(words);

        assertThat(Cli.run((Object[]) words)).isEqualTo(new Result(status, out.toString(), err.toString()));
    }

    private static final class Whole {
        static final CommandLine PARSER =
                new CommandLine(Chancery.class).setParameterExceptionHandler(Failures::wrongUsage);
    }
}

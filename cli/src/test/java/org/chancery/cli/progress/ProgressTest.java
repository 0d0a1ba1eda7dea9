package org.chancery.cli.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.chancery.bench.startup.Samples;
import org.chancery.cli.Cli;
import org.chancery.cli.progress.Screen.Terminal;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Time passes only when a test says so. */
class ProgressTest {
    private static final String ERASE = "\r\033[K";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final AtomicLong nanos = new AtomicLong();
    private Progress progress;

    @Test
    void aShortStepShowsNothing() {
        for (Terminal terminal : Terminal.values()) {
            run(terminal, _ -> {
                Progress.begin("Checking", 10, "rows").advance();
                pass(Duration.ofMillis(900));
            });
        }

        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aLogGetsEverRarerPlainLines() {
        run(Terminal.NONE, _ -> {
            Step step = Progress.begin("Checking", 4000, "rows");
            for (int second = 1; second <= 200; second++) {
                step.reach(10L * second);
                pass(Duration.ofSeconds(1));
            }
        });

        assertThat(err.toString()).isEqualTo("""
                Checking: 50 of 4,000 rows, 1% (5 s)
                Checking: 100 of 4,000 rows, 2% (10 s)
                Checking: 200 of 4,000 rows, 5% (20 s)
                Checking: 400 of 4,000 rows, 10% (40 s)
                Checking: 800 of 4,000 rows, 20% (1 min 20 s)
                Checking: 1,400 of 4,000 rows, 35% (2 min 20 s)
                Checking: 2,000 of 4,000 rows, 50% (3 min 20 s)
                """);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aTerminalGetsOneLineThatMakesWayForNotesAndIsGoneAtTheEnd() {
        run(Terminal.ERROR, screen -> {
            Progress.begin("Waiting");
            pass(Duration.ofSeconds(1));
            screen.out().print("half a res");
            pass(Duration.ofSeconds(1));
            screen.err().println("A note");
            pass(Duration.ofSeconds(1));
        });

        assertThat(err.toString())
                .isEqualTo(drawn("Waiting (1 s)") + drawn("Waiting (2 s)") + ERASE + "A note\n" + drawn("Waiting (3 s)")
                        + ERASE);
        assertThat(out.toString()).isEqualTo("half a res");
    }

    @Test
    void aResultOnTheSameTerminalIsNeverDrawnOver() {
        run(Terminal.BOTH, screen -> {
            Progress.begin("Waiting");
            pass(Duration.ofSeconds(1));
            screen.out().print("half a res");
            pass(Duration.ofSeconds(1));
            assertThat(err.toString()).isEqualTo(drawn("Waiting (1 s)") + ERASE);
            screen.out().println("ult");
            pass(Duration.ofSeconds(1));
        });

        assertThat(err.toString()).endsWith(drawn("Waiting (3 s)") + ERASE);
    }

    @Test
    void theTimeThatAPersonTakesToTypeIsNeitherShownNorCounted() {
        run(Terminal.NONE, _ -> {
            Progress.begin("Waiting");
            Progress.beginIfIdle("Vaguer words");
            Progress.aside(() -> {
                pass(Duration.ofMinutes(5));
                return "PIN";
            });
            pass(Duration.ofSeconds(6));
        });

        assertThat(err.toString()).isEqualTo("Waiting (6 s)\n");
    }

    @Test
    void aStreamIsCountedAndItsEndBeginsTheNextStep() {
        run(Terminal.NONE, _ -> {
            InputStream in = Progress.begin("Sending", Step.UNKNOWN, Step.BYTES)
                    .then("Waiting")
                    .counting(new ByteArrayInputStream(new byte[2_000_000]));
            assertThat(read(in, 1_500_000)).isEqualTo(1_500_000);
            pass(Duration.ofSeconds(5));
            assertThat(read(in, 1_500_000)).isEqualTo(500_000);
            pass(Duration.ofSeconds(7));
        });

        assertThat(err.toString()).isEqualTo("Sending: 1.5 MB (5 s)\nWaiting (7 s)\n");
    }

    @Test
    @Timeout(600)
    void aCommandThatIsBlockedStillShowsItsStep() {
        run(Terminal.NONE, _ -> {
            Progress.begin("Waiting");
            nanos.addAndGet(Duration.ofSeconds(5).toNanos());
            while (err.toString().isEmpty() && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        });

        assertThat(err.toString()).isEqualTo("Waiting (5 s)\n");
    }

    @Test
    void slowCommandsShowTheirStepsWithNoHolderOrFileNameAndPrintTheSameResult(@TempDir Path folder)
            throws IOException {
        var shown = new StringBuilder();
        for (List<String> command : Samples.in(folder).commands().values()) {
            Result slow = Cli.runSlowly(command.toArray());
            assertThat(slow.succeeded()).isEqualTo(Cli.run(command.toArray()).out());
            shown.append(slow.err());
        }

        assertThat(shown)
                .contains("Reading a trust file: ", "Reading: ", "Checking: 3 of 8 rows, 37%")
                .doesNotContainIgnoringCase("specimen")
                .doesNotContain("SP0", folder.toString());
    }

    private void run(Terminal terminal, Consumer<Screen> command) {
        var screen = new Screen(new PrintWriter(out), new PrintWriter(err), terminal);
        progress = new Progress(screen, nanos::get);
        progress.during(() -> {
            command.accept(screen);
            return 0;
        });
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
        progress.refresh();
    }

    private static String drawn(String text) {
        return ERASE + "\033[?7l" + text + "\033[?7h";
    }

    private static int read(InputStream in, int most) {
        try {
            return in.readNBytes(most).length;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

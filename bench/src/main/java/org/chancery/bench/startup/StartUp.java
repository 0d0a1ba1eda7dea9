package org.chancery.bench.startup;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.bench.Benchmark;
import org.chancery.bench.Measurement;
import org.chancery.bench.Series;
import org.chancery.bench.Setting;

/** Each command from the launcher's start to its end, in turn with a JVM that only prints its version. */
public final class StartUp {
    private static final String NAME = "start-up";
    private static final String CACHE = "CHANCERY_START_CACHE";
    private static final int RUNS_A_ROUND = 5;

    private final Path launcher;
    private final Setting setting;

    private StartUp(Path launcher, Setting setting) {
        this.launcher = launcher;
        this.setting = setting;
    }

    public static Benchmark of(Path launcher) {
        return new Benchmark(NAME, setting -> new StartUp(launcher, setting).run());
    }

    /** The figure that bears the benchmark's name is that of {@code verify}. */
    private List<Measurement> run() throws IOException, InterruptedException {
        Map<String, List<String>> commands = Samples.in(setting.folder()).commands();
        List<String> verify = Objects.requireNonNull(commands.remove("verify"));
        var results = new ArrayList<>(List.of(measure(NAME, verify, "wait")));
        for (var command : commands.entrySet()) {
            results.add(measure(NAME + "/" + command.getKey(), command.getValue(), "wait"));
        }
        results.add(measure(NAME + "/without-cache", verify, "off"));
        return results;
    }

    private Measurement measure(String name, List<String> arguments, String cache)
            throws IOException, InterruptedException {
        setting.progress().accept(name);
        var command = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), arguments.stream())
                .toList());
        command.environment().put(CACHE, cache);
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        var idle = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "--version");
        // This run makes the cache, and brings the files into memory.
        millis(command);
        var times = new Series("ms for " + arguments.getFirst());
        var idleTimes = new Series("ms for java --version");
        for (int run = 0; run < RUNS_A_ROUND * setting.rounds(); run++) {
            idleTimes.add(millis(idle));
            times.add(millis(command));
        }
        return Measurement.of(name, times, idleTimes);
    }

    private static double millis(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        var errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command.command()) + " failed: " + errors);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}

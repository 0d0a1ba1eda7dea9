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

/** Each command from the launcher's start to its end, in turn with what it is held against. */
public final class StartUp {
    private static final String NAME = "start-up";
    private static final String CACHE = "CHANCERY_START_CACHE";
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final int RUNS_A_ROUND = 5;

    private record Timed(String label, ProcessBuilder command) {}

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
        var idle = new Timed(
                "java --version",
                new ProcessBuilder(Path.of(JAVA_HOME, "bin", "java").toString(), "--version"));
        var results = new ArrayList<>(List.of(inTurn(NAME, cached(verify), idle)));
        for (var command : commands.entrySet()) {
            results.add(inTurn(NAME + "/" + command.getKey(), cached(command.getValue()), idle));
        }
        results.add(inTurn(NAME + "/cache", cached(verify), new Timed("it without the cache", launch(verify, "off"))));
        return results;
    }

    private Timed cached(List<String> arguments) {
        return new Timed(arguments.getFirst(), launch(arguments, "wait"));
    }

    private ProcessBuilder launch(List<String> arguments, String cache) {
        var command = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), arguments.stream())
                .toList());
        command.environment().put(CACHE, cache);
        command.environment().put("JAVA_HOME", JAVA_HOME);
        return command;
    }

    private Measurement inTurn(String name, Timed subject, Timed peer) throws IOException, InterruptedException {
        setting.progress().accept(name);
        // This run makes the cache, and brings the files into memory.
        millis(subject.command());
        var times = new Series("ms for " + subject.label());
        var peerTimes = new Series("ms for " + peer.label());
        for (int run = 0; run < RUNS_A_ROUND * setting.rounds(); run++) {
            peerTimes.add(millis(peer.command()));
            times.add(millis(subject.command()));
        }
        return Measurement.of(name, times, peerTimes);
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

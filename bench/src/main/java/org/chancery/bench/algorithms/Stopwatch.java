package org.chancery.bench.algorithms;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.chancery.bench.algorithms.Spread.Sample;
import org.chancery.keys.VaultException;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH time one operation. They take from microseconds to seconds, so a first call decides how. */
final class Stopwatch {
    /** From here on a call is a sample of its own, and long enough to warm itself up. */
    private static final Duration SLOW = Duration.ofMillis(250);

    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(2);
    private static final int WARM_UP_SAMPLES = 6;

    /** The part of a round's time that the compiler may take if the round is to count. */
    private static final double QUIET = 0.2;

    private final Pace pace;

    Stopwatch(Pace pace) {
        if (Timed.class.getResource(BenchmarkList.BENCHMARK_LIST) == null) {
            throw new IllegalStateException("This build lacks the code that JMH generates. Build it with Maven");
        }
        // JMH takes a machine-wide lock for each figure, and so would end a long run if another began meanwhile.
        System.setProperty("jmh.ignoreLock", "true");
        this.pace = pace;
    }

    /** A token's work stays in this process, which holds the login, so that no PIN is passed on or asked for twice. */
    Spread time(Contender contender, Operation operation, Work work, boolean inSoftware) {
        Timed.lent = work;
        try {
            List<Sample> first = firstCalls();
            Duration each = first.getLast().each();
            boolean slow = isSlow(first);
            if (inSoftware && pace.forks) {
                ChainedOptionsBuilder options = slow
                        ? calls(pace.slowCalls(each)).warmupIterations(1)
                        : round().warmupIterations(WARM_UP_SAMPLES);
                return Spread.of(run(forked(options, contender, operation)));
            }
            return Spread.of(slow ? andMore(first, pace.slowCalls(each) - first.size()) : onceCompiled());
        } finally {
            Timed.lent = null;
        }
    }

    /** A first call may be slow only because it loads classes, which a second shows. */
    private List<Sample> firstCalls() {
        List<Sample> first = run(calls(1));
        return isSlow(first) && pace.slowCalls(first.getFirst().each()) > 1 ? andMore(first, 1) : first;
    }

    /** The second may well be quicker, since the search for RSA's primes is a matter of luck. */
    private static boolean isSlow(List<Sample> calls) {
        return calls.getFirst().each().compareTo(SLOW) >= 0
                && calls.getLast().each().compareTo(SLOW.dividedBy(4)) >= 0;
    }

    private static List<Sample> andMore(List<Sample> first, int more) {
        var samples = new ArrayList<>(first);
        if (more > 0) {
            samples.addAll(run(calls(more)));
        }
        return samples;
    }

    /** A round during which the compiler was busy is only a warm-up. Code that is already warm then costs none. */
    private List<Sample> onceCompiled() {
        Clocks begun = Clocks.now();
        while (true) {
            Clocks before = Clocks.now();
            List<Sample> samples = run(round());
            Clocks after = Clocks.now();
            if (after.quietSince(before) || after.wall() - begun.wall() > LONGEST_WARM_UP.toNanos()) {
                return samples;
            }
        }
    }

    /** In nanoseconds. */
    private record Clocks(long wall, long compiling, long processor) {
        static Clocks now() {
            CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
            return new Clocks(
                    System.nanoTime(),
                    compiler == null ? 0 : TimeUnit.MILLISECONDS.toNanos(compiler.getTotalCompilationTime()),
                    ProcessHandle.current()
                            .info()
                            .totalCpuDuration()
                            .orElse(Duration.ZERO)
                            .toNanos());
        }

        /** A compilation is counted only when it ends. Until then it shows as more processor time than one thread has. */
        boolean quietSince(Clocks before) {
            long elapsed = wall - before.wall;
            return Math.max(compiling - before.compiling, processor - before.processor - elapsed) < QUIET * elapsed;
        }
    }

    private static ChainedOptionsBuilder calls(int count) {
        return options().mode(Mode.SingleShotTime).measurementIterations(count);
    }

    private ChainedOptionsBuilder round() {
        var time = TimeValue.milliseconds(pace.sampleTime.toMillis());
        return options()
                .mode(Mode.AverageTime)
                .measurementIterations(pace.samples)
                .measurementTime(time)
                .warmupTime(time);
    }

    private static ChainedOptionsBuilder forked(
            ChainedOptionsBuilder options, Contender contender, Operation operation) {
        return options.forks(1).param("algorithm", contender.name()).param("operation", operation.name());
    }

    private static ChainedOptionsBuilder options() {
        return new OptionsBuilder()
                .include(Pattern.quote(Timed.class.getName()))
                .forks(0)
                .warmupIterations(0)
                .syncIterations(false)
                .timeUnit(TimeUnit.MICROSECONDS)
                .shouldFailOnError(true);
    }

    private static List<Sample> run(ChainedOptionsBuilder options) {
        var nowhere = new PrintStream(OutputStream.nullOutputStream());
        var runner = new Runner(options.build(), OutputFormatFactory.createFormatInstance(nowhere, VerboseMode.SILENT));
        try {
            return runner.runSingle().getAggregatedResult().getIterationResults().stream()
                    .map(sample -> new Sample(
                            sample.getPrimaryResult().getScore(),
                            sample.getMetadata().getMeasuredOps()))
                    .toList();
        } catch (RunnerException e) {
            throw unwrapped(e);
        }
    }

    /** JMH hands over what the work threw as a suppressed exception of the cause. */
    private static RuntimeException unwrapped(RunnerException failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        Throwable thrown = cause.getSuppressed().length == 0 ? cause : cause.getSuppressed()[0];
        return thrown instanceof VaultException refusal
                ? refusal
                : new IllegalStateException("The measurement failed: " + thrown.getMessage(), thrown);
    }
}

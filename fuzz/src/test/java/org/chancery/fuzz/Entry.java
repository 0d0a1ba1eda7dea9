package org.chancery.fuzz;

import static org.chancery.fuzz.Checks.require;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** What Jazzer calls. */
public final class Entry {
    /** In CPU time, so that a busy machine makes no findings. */
    private static final Duration HANG = Duration.ofSeconds(10);

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private static Targets kind;
    private static Target target;

    private Entry() {}

    public static void fuzzerInitialize() throws IOException {
        kind = Targets.named(System.getProperty("fuzz.target"));
        target = kind.in(Workshop.of(Fuzz.checkout()));
        // Classes are instrumented as they load, which is neither fuzzing nor a hang.
        for (byte[] seed : target.seeds()) {
            target.read(seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        long start = THREADS.getCurrentThreadCpuTime();
        target.read(kind.bytes(input));
        require(THREADS.getCurrentThreadCpuTime() - start < HANG.toNanos(), "an input takes under ten seconds");
    }
}

package org.chancery.service.postgres;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What the JDK lacks for looking after another program. */
final class Processes {
    private static final Duration PAUSE = Duration.ofMillis(20);

    private Processes() {}

    static Optional<Path> find(String program) {
        return Stream.of("/usr/bin", "/bin", "/usr/sbin", "/sbin", "/usr/local/bin")
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Out of reach of the terminal's Ctrl-C, which must let the service finish before the database goes. */
    static ProcessBuilder detached(List<String> command) {
        List<String> words = new ArrayList<>();
        find("setsid").ifPresent(setsid -> words.add(setsid.toString()));
        words.addAll(command);
        var builder = new ProcessBuilder(words);
        // Neither the caller's secrets, nor its locale, nor its PG* variables are the server's business.
        builder.environment().clear();
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("TZ", "UTC");
        return builder;
    }

    /**
     * Starts a shell that asks the server for a fast shutdown (SIGINT) once the shell's input is closed. The kernel
     * closes it if this process dies.
     */
    static Process interruptOnClose(long pid) throws IOException {
        return detached(List.of("/bin/sh", "-c", "read -r line; kill -INT " + pid))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectErrorStream(true)
                .start();
    }

    /** Empty for a process that has ended, even if nothing has reaped it. */
    static String commandLine(ProcessHandle process) {
        if (!Files.isDirectory(Path.of("/proc/self"))) {
            return process.info().commandLine().orElse("");
        }
        try {
            Path file = Path.of("/proc", Long.toString(process.pid()), "cmdline");
            return Files.readString(file, StandardCharsets.ISO_8859_1).replace('\0', ' ');
        } catch (IOException ended) {
            return "";
        }
    }

    /** Whether the condition came true in time. An interrupt is kept for later: a server is never left half stopped. */
    static boolean await(Duration patience, BooleanSupplier condition) {
        long start = System.nanoTime();
        boolean interrupted = false;
        try {
            while (!condition.getAsBoolean()) {
                if (System.nanoTime() - start > patience.toNanos()) {
                    return false;
                }
                interrupted |= Thread.interrupted();
                LockSupport.parkNanos(PAUSE.toNanos());
            }
            return true;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

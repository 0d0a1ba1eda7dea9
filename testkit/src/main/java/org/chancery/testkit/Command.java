package org.chancery.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** An outside program, run to its end. */
public final class Command {
    // Room for the first build of a token; this is a guard against hangs, not a measure of speed.
    private static final int PATIENCE_MINUTES = 20;

    private final ProcessBuilder builder;

    private Command(ProcessBuilder builder) {
        this.builder = builder;
    }

    /** What the program left behind. */
    public record Result(int status, String out, String err) {
        /** The standard output of a program that must have succeeded. */
        public String succeeded() {
            if (status != 0) {
                throw new AssertionError("Exit status " + status + "\n" + out + err);
            }
            return out;
        }
    }

    public static Command of(Object... words) {
        return new Command(
                new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList()));
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Command with(String variable, Object value) {
        builder.environment().put(variable, value.toString());
        return this;
    }

    public Result run() {
        try {
            Path out = Files.createTempFile("command", ".out");
            Path err = Files.createTempFile("command", ".err");
            try {
                int status = await(builder.redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start());
                return new Result(status, text(out), text(err));
            } finally {
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int await(Process process) throws IOException {
        process.getOutputStream().close();
        try {
            if (process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
                return process.exitValue();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        throw new AssertionError("Never ended: " + builder.command());
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}

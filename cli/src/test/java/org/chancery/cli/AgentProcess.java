package org.chancery.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** {@code chancery agent} in a process of its own, with two virtual encoders whose chips go into {@code chips}. */
final class AgentProcess implements AutoCloseable {
    private final Path journal;
    private final Path log;
    private final ProcessBuilder builder;
    private Process process;

    AgentProcess(Path folder, String name, String server, Path token, String faults) throws IOException {
        journal = folder.resolve(name);
        log = folder.resolve(name + ".log");
        List<String> command = Stream.of(
                        Installed.COMMAND,
                        "agent",
                        "--encoder=virtual",
                        "--encoders=2",
                        "--name=" + name,
                        "--journal=" + journal,
                        "--chips=" + folder.resolve("chips"),
                        "--faults=" + faults,
                        "--server=" + server,
                        "--token-file=" + token)
                .map(String::valueOf)
                .toList();
        builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        start();
    }

    void start() throws IOException {
        process = builder.start();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean hasUnreportedOutcomes() {
        return Arrays.stream(journal.toFile().list()).anyMatch(name -> name.endsWith(".json"));
    }

    /** With SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** As Ctrl-C does. */
    void stop() {
        process.destroy();
        process.onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}

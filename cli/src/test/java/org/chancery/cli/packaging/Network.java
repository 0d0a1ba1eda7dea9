package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.chancery.testkit.Command;
import org.chancery.testkit.Command.Result;

/** Where containers run and find each other: a network of its own with only loopback, on which every host name ends. */
final class Network implements AutoCloseable {
    private static final int POLLS = 600;

    private final Path folder = Tools.scratch("network");
    private final Path hosts = folder.resolve("hosts");
    private final List<Running> started = new ArrayList<>();
    private final Process holder;

    Network(Collection<String> hostNames) throws IOException {
        Files.writeString(hosts, "127.0.0.1 localhost " + String.join(" ", hostNames) + "\n");
        var words = new ArrayList<>(List.of(Tools.path("bwrap").toString(), "--unshare-user", "--unshare-net"));
        words.addAll(List.of("--uid", "0", "--gid", "0", "--dev-bind", "/", "/", "sh", "-c", "echo up && exec cat"));
        holder = new ProcessBuilder(words).redirectErrorStream(true).start();
        assertThat(holder.inputReader(StandardCharsets.UTF_8).readLine())
                .as("these tests need user namespaces")
                .isEqualTo("up");
    }

    /** A container that runs in the background. */
    final class Running {
        private final Container container;
        private final Path log;
        private final Process process;

        private Running(Container container) throws IOException {
            this.container = container;
            log = Files.createTempFile(folder, "container", ".log");
            process = new ProcessBuilder(entering(container.commandLine(hosts)))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        }

        String log() throws IOException {
            return Files.readString(log);
        }

        Result exec(List<String> program) throws IOException {
            return Command.of(entering(container.commandLine(hosts, program)).toArray())
                    .run();
        }

        /** Repeats the program until it succeeds. The container must not end meanwhile. */
        String await(List<String> program) throws IOException {
            for (int poll = 0; ; poll++) {
                Result result = exec(program);
                if (result.status() == 0) {
                    return result.out();
                }
                assertThat(process.isAlive() && poll < POLLS)
                        .as("%s: %s%n%s", program, result.err(), log())
                        .isTrue();
                LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
            }
        }

        /** Sends SIGTERM to its first process, which must end by itself within the grace period. */
        void stop(Duration grace) throws IOException, InterruptedException {
            assertThat(process.isAlive()).as(log()).isTrue();
            process.children().forEach(ProcessHandle::destroy);
            assertThat(process.waitFor(grace)).as("ended in time%n%s", log()).isTrue();
            assertThat(process.exitValue()).as(log()).isIn(0, 143);
        }
    }

    Running start(Container container) throws IOException {
        started.add(new Running(container));
        return started.getLast();
    }

    Result run(Container container) throws IOException {
        return Command.of(entering(container.commandLine(hosts)).toArray()).run();
    }

    private List<String> entering(List<String> commandLine) {
        String target =
                String.valueOf(holder.children().findFirst().orElseThrow().pid());
        return Stream.concat(
                        Stream.of("nsenter", "--target", target, "--user", "--net", "--preserve-credentials"),
                        commandLine.stream())
                .toList();
    }

    @Override
    public void close() throws IOException {
        for (Running running : started.reversed()) {
            running.process.children().forEach(ProcessHandle::destroyForcibly);
            running.process.destroyForcibly().onExit().join();
        }
        holder.getOutputStream().close();
        holder.onExit().join();
    }
}

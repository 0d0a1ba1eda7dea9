package org.chancery.testkit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** The outside judge of OpenPGP, with a key ring and an agent of its own. It is installed if need be, and never skipped. */
public final class GnuPg implements AutoCloseable {
    private static final Path PROGRAMS = Path.of(Command.of(Checkout.root().resolve("scripts/gnupg"))
            .run()
            .succeeded()
            .strip());

    private final Path home;

    public GnuPg() throws IOException {
        // Its sockets lie in this folder, whose path must therefore be short.
        home = Files.createTempDirectory("gpg");
        // Locking a key takes seconds at the usual count.
        Files.writeString(home.resolve("gpg-agent.conf"), "s2k-count 65536\ndisable-scdaemon\n");
    }

    /** Never asks, and never uses the network. Keys have no passphrase unless the arguments give one. */
    public Command.Result run(Object... arguments) {
        Stream<Object> usual = Stream.of(
                PROGRAMS.resolve("gpg"),
                "--homedir=" + home,
                "--batch",
                "--yes",
                "--disable-dirmngr",
                "--trust-model=always",
                "--pinentry-mode=loopback",
                "--passphrase=");
        return Command.of(Stream.concat(usual, Arrays.stream(arguments)).toArray())
                .with("LC_ALL", "C")
                .run();
    }

    /** Makes a key as GnuPG does by default, and returns its fingerprint. */
    public String generate(String name, String algorithms) {
        return run("--status-fd=1", "--quick-generate-key", name, algorithms, "default", "1y")
                .succeeded()
                .lines()
                .filter(line -> line.contains("KEY_CREATED"))
                .map(line -> line.split(" ", -1)[3])
                .findFirst()
                .orElseThrow();
    }

    public byte[] export(String fingerprint) {
        return run("--armor", "--export", fingerprint).succeeded().getBytes(StandardCharsets.UTF_8);
    }

    public void take(String armoredKey) throws IOException {
        run("--import", Files.writeString(file(), armoredKey)).succeeded();
    }

    /** Runs GnuPG on the input, and returns what it wrote. */
    public byte[] process(byte[] input, Object... arguments) throws IOException {
        Path output = file();
        Stream<Object> files = Stream.of("--output", output, Files.write(file(), input));
        run(Stream.concat(Arrays.stream(arguments), files).toArray()).succeeded();
        return Files.readAllBytes(output);
    }

    public Path home() {
        return home;
    }

    @Override
    public void close() throws IOException {
        Command.of(PROGRAMS.resolve("gpgconf"), "--homedir", home, "--kill", "gpg-agent")
                .run();
        Command.of("rm", "-rf", home).run().succeeded();
    }

    private Path file() throws IOException {
        return Files.createTempFile(home, "file", "");
    }
}

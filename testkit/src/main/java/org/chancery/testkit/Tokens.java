package org.chancery.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Real PKCS#11 tokens. A test fails where they cannot be had: it never skips, and never falls back. */
public final class Tokens {
    private static @Nullable Path shared;

    private Tokens() {}

    /** The pair that the tests of one JVM share. It is fresh in each run, as a token slows down with every key. */
    public static synchronized Path folder() {
        if (shared == null) {
            try {
                Path folder = Files.createTempDirectory(
                        Files.createDirectories(Checkout.root().resolve("target")), "tokens-");
                Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
                shared = provision(folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    /** The vault file of the shared SoftHSMv2 token. */
    public static Path classical() {
        return folder().resolve("classical.vault");
    }

    /** The vault file of the shared Kryoptic token. */
    public static Path postQuantum() {
        return folder().resolve("post-quantum.vault");
    }

    /** A pair of its own in this folder, for a test that must not share. */
    public static Path provision(Path folder) {
        Command.of(Checkout.root().resolve("hsm-config/provision"), folder)
                .with("JAVA_HOME", System.getProperty("java.home"))
                .run()
                .succeeded();
        return folder;
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

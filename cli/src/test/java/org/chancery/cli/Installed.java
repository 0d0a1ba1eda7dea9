package org.chancery.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;

/** {@code chancery} as a process of its own, from the classes under test, in a folder that looks like the checkout. */
final class Installed {
    static final Path HOME = install();
    static final Path COMMAND = HOME.resolve("chancery");

    private Installed() {}

    static Command chancery(Object... arguments) {
        return Command.of(
                Stream.concat(Stream.of(COMMAND), Arrays.stream(arguments)).toArray());
    }

    static Path scratch(String name) {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "scratch").toAbsolutePath()), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path install() {
        Path home = scratch("home");
        String script = """
                #!/bin/sh
                exec '%s/bin/java' --enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \\
                    "-Dchancery.home=${TEST_HOME:-%s}" -cp '%s' %s "$@"
                """.formatted(
                        System.getProperty("java.home"),
                        Checkout.root(),
                        System.getProperty("java.class.path"),
                        Chancery.class.getName());
        try {
            Files.setPosixFilePermissions(
                    Files.writeString(home.resolve("chancery"), script), PosixFilePermissions.fromString("rwx------"));
            Files.createSymbolicLink(home.resolve("hsm-config"), Checkout.root().resolve("hsm-config"));
            Files.createSymbolicLink(home.resolve("scripts"), Checkout.root().resolve("scripts"));
            return home;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

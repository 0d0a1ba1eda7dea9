package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The distribution's launcher and its cache, with a stand-in for Java. {@code ArchiveTest} has the real one. */
class QuickStartTest {
    private static final String CACHE = "-XX:AOTCache=";
    private static final String JAVA = """
            #!/usr/bin/env bash
            [[ $1 == -XX:AOTConfiguration=* ]] || exec printf '%s\\n' "$@"
            [[ ${!#} == *Training ]] || exec echo classes >classes.aot
            echo trained >>"${0%/*}/trainings"
            while [[ -e ${0%/*}/held ]]; do sleep 0.02; done
            touch classes.aot
            [[ ! -e ${0%/*}/interrupted ]] || exit 130
            [[ ! -e ${0%/*}/broken ]]
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void unpack() throws IOException {
        folder = folder.toRealPath();
        write("my program/chancery.jar", "");
        write("my program/lib/bcprov-1.jar", "");
        Command.of("cp", "-R", "distribution/bin", "scripts", folder.resolve("my program"))
                .in(Checkout.root())
                .run()
                .succeeded();
        write("jdk/release", "JAVA_VERSION=\"25.0.1\"");
        write("jdk/lib/modules", "");
        permit(write("jdk/bin/java", JAVA), "rwx------");
        permit(Files.createDirectory(folder.resolve("home")), "rwxr-xr-x");
    }

    @Test
    void theFirstRunsDoNotWaitForTheCacheAndMakeItOnce() throws IOException {
        Path held = write("jdk/bin/held", "");
        try {
            // Through a pipe, which would not end if the training held it.
            String three = "for run in 1 2 3; do \"$0\" inspect file & done | cat";
            assertThat(environment(Command.of("bash", "-c", three, launcher()))
                            .run()
                            .succeeded())
                    .contains("-Xbootclasspath/a:")
                    .doesNotContain(CACHE);
        } finally {
            Files.delete(held);
        }

        assertThat(cache()).hasContent("classes").startsWith(folder.resolve("home/.cache/chancery"));
        assertThat(trainings()).isEqualTo(1);
    }

    @Test
    void itIsMadeAgainWhenAJarTheJdkOrTheCacheItselfHasChanged() throws IOException {
        Path cache = cache();
        List<Path> files =
                List.of(folder.resolve("my program/lib/bcprov-1.jar"), folder.resolve("jdk/lib/modules"), cache);
        for (Path file : files) {
            // The same size and date, as two releases' archives may give a jar.
            FileTime date = Files.getLastModifiedTime(file);
            Files.write(file, new byte[(int) Files.size(file)]);
            Files.setLastModifiedTime(file, date);
            assertThat(cache()).hasContent("classes");
        }
        cache();

        assertThat(trainings()).isEqualTo(1 + files.size());
    }

    @Test
    void aFailedTrainingLeavesNoCacheAndIsNotRepeated() throws IOException {
        write("jdk/bin/broken", "");

        assertNoCache(waiting("lint", "file"));
        assertNoCache(waiting("lint", "file"));
        assertThat(trainings()).isEqualTo(1);
    }

    @Test
    void anInterruptedTrainingIsRepeated() throws IOException {
        Path interrupted = write("jdk/bin/interrupted", "");
        assertNoCache(waiting("lint", "file"));
        Files.delete(interrupted);

        assertThat(cache()).hasContent("classes");
    }

    @Test
    void aUmaskThatLetsTheGroupWriteDoesNotCostTheCache() throws IOException {
        Command first = Command.of("bash", "-c", "umask 002 && \"$0\" inspect file", launcher());
        environment(first).with("CHANCERY_START_CACHE", "wait").run().succeeded();

        assertThat(cache()).hasContent("classes");
    }

    @Test
    void aCacheThatOthersCouldReplaceIsNotUsed() throws IOException {
        Path cache = cache();
        for (Path open : List.of(cache, cache.getParent(), folder.resolve("home"))) {
            var before = Files.getPosixFilePermissions(open);
            permit(open, open.equals(cache) ? "rw-rw----" : "rwx---rwx");
            assertNoCache(waiting("verify"));
            Files.setPosixFilePermissions(open, before);
        }

        assertThat(trainings()).isEqualTo(1);
    }

    @Test
    void withNoPlaceForItOrWithOptionsThatCouldClashTheCommandRunsWithout() throws IOException {
        assertNoCache(waiting("batch", "check").with("XDG_CACHE_HOME", write("a file", "")));
        assertNoCache(waiting("batch", "check").with("JAVA_TOOL_OPTIONS", "-Xshare:off"));
        assertNoCache(waiting("batch", "check").with("CHANCERY_START_CACHE", "off"));

        assertThat(trainings()).isZero();
    }

    @Test
    void aCommandThatMayNeedTlsKeepsBouncyCastlesSignedJars() {
        for (String line : List.of("serve", "batch submit file", "plan --server=https://utopia.example")) {
            assertThat(waiting((Object[]) line.split(" ", -1)).run().succeeded())
                    .doesNotContain("-Xbootclasspath", CACHE);
        }
    }

    @Test
    void theCacheOfAProgramThatIsGoneIsRemoved() throws IOException {
        Path old = cache();
        Path moved = Files.move(folder.resolve("my program"), folder.resolve("next"));

        environment(Command.of(moved.resolve("bin/chancery"), "--help"))
                .with("CHANCERY_START_CACHE", "wait")
                .run()
                .succeeded();

        assertThat(old.getParent()).doesNotExist();
    }

    private static void assertNoCache(Command command) {
        Result result = command.run();
        assertThat(result.succeeded()).contains("chancery.jar").doesNotContain(CACHE);
        assertThat(result.err()).isEmpty();
    }

    private Path cache() {
        return waiting("inspect", "file")
                .run()
                .succeeded()
                .lines()
                .filter(option -> option.startsWith(CACHE))
                .map(option -> Path.of(option.substring(CACHE.length())))
                .findFirst()
                .orElseThrow();
    }

    private int trainings() throws IOException {
        Path file = folder.resolve("jdk/bin/trainings");
        return Files.exists(file) ? Files.readAllLines(file).size() : 0;
    }

    private Command waiting(Object... arguments) {
        return environment(Command.of(Stream.concat(Stream.of(launcher()), Stream.of(arguments))
                        .toArray()))
                .with("CHANCERY_START_CACHE", "wait");
    }

    private Path launcher() {
        return folder.resolve("my program/bin/chancery");
    }

    private Command environment(Command command) {
        for (String unset : List.of(
                "XDG_CACHE_HOME",
                "CHANCERY_START_CACHE",
                "CHANCERY_JAVA_OPTS",
                "JAVA_TOOL_OPTIONS",
                "JDK_JAVA_OPTIONS",
                "_JAVA_OPTIONS")) {
            command.with(unset, "");
        }
        return command.with("JAVA_HOME", folder.resolve("jdk")).with("HOME", folder.resolve("home"));
    }

    private static void permit(Path file, String permissions) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}

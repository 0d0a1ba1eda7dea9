package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real scripts in a small checkout, with stand-ins for Java, Maven and ShellCheck that show how they were called. */
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path launcher;

    @BeforeEach
    void makeCheckout() throws IOException {
        folder = folder.toRealPath();
        checkout = Files.createDirectory(folder.resolve("my checkout"));
        launcher = checkout.resolve("chancery");
        Command.of("cp", "-R", "chancery", "scripts", checkout)
                .in(Checkout.root())
                .run()
                .succeeded();
        write("my checkout/pom.xml", "");
        write("my checkout/cli/src/main/Main.java", "first");
        write("jdk/release", "JAVA_VERSION=\"25.0.1\"");
        program("jdk/bin/javac", "");
        program("jdk/bin/java", "pwd; locale charmap; printf '%s\\n' \"$@\"");
        program("bin/shellcheck", "");
        maven("mkdir -p cli/target/lib; cp cli/src/main/Main.java cli/target/chancery.jar");
    }

    @Test
    void itRunsFromTheCallersFolderThroughALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout", "chancery"));
        Result result = command("bash", "-c", "./link inspect 'two words' ''")
                .with("LC_ALL", "C")
                .with("CHANCERY_JAVA_OPTS", "-Xmx1g  -Dany=* -XX:+UseSerialGC")
                .run();
        assertThat(result.succeeded().lines())
                .startsWith(folder.toString(), "UTF-8")
                .contains("--enable-native-access=ALL-UNNAMED", "-Dchancery.home=" + checkout)
                .contains("-Dchancery.command=./link", "-Xmx1g", "-Dany=*", "-XX:+UseSerialGC")
                .endsWith("inspect", "two words", "");
        assertThat(result.out() + result.err()).doesNotContain("noise");
    }

    @Test
    void itBuildsOnlyWhenASourceIsChangedAddedOrRemoved() throws IOException {
        assertThat(builds()).isTrue();
        write("my checkout/cli/src/test/Test.java", "");
        write("my checkout/out/summary.json", "");
        assertThat(builds()).isFalse();
        write("my checkout/cli/src/main/Main.java", "other");
        assertThat(builds()).isTrue();
        Path migration = write("my checkout/migrations/V1.sql", "");
        assertThat(builds()).isTrue();
        Files.delete(migration);
        assertThat(builds()).isTrue();
        try (Stream<Path> kept = Files.list(checkout.resolve(".chancery/app"))) {
            assertThat(kept.filter(path -> !path.endsWith("claims"))).hasSize(1);
        }
    }

    @Test
    void aBuildEndsWithTheCacheForAQuickStart() throws IOException {
        write("jdk/lib/modules", "");
        maven("mkdir -p cli/target/lib; touch cli/target/chancery.jar cli/target/lib/bcprov-1.jar");
        program("jdk/bin/java", "[[ $* != *AOTMode=create* ]] || touch classes.aot; echo \"$@\"");
        assertThat(command(launcher, "lint")
                        .with("CHANCERY_START_CACHE", "")
                        .run()
                        .succeeded())
                .contains("-XX:AOTCache=" + checkout.resolve(".chancery/start"));
    }

    @Test
    void severalAtOnceShareOneBuild() {
        try (var threads = Executors.newCachedThreadPool()) {
            List<CompletableFuture<Boolean>> runs = Stream.generate(
                            () -> CompletableFuture.supplyAsync(this::builds, threads))
                    .limit(4)
                    .toList();
            assertThat(runs.stream().map(CompletableFuture::join)).containsOnlyOnce(true);
        }
    }

    @Test
    void aRebuildLeavesARunningProcessItsJars() throws IOException {
        program("jdk/bin/java", """
                if [[ ${!#} == serve ]]; then
                    echo second >'my checkout/cli/src/main/Main.java'
                    'my checkout/chancery' other
                fi
                echo "$(<"${*: -2:1}")"
                """);
        assertThat(command(launcher, "serve").run().succeeded()).isEqualTo("second\nfirst\n");
    }

    @Test
    void aFailedBuildIsShownInFullAndNeverRun() throws IOException {
        maven("exit 1");
        Result result = command(launcher).run();
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("noise", "the build failed");
    }

    @Test
    void anOlderJavaHomeIsPassedOver() throws IOException {
        write("old/release", "JAVA_VERSION=\"17.0.25\"");
        program("old/bin/javac", "");
        Files.createSymbolicLink(folder.resolve("bin/java"), folder.resolve("jdk/bin/java"));
        assertThat(command(launcher)
                        .with("JAVA_HOME", folder.resolve("old"))
                        .run()
                        .succeeded())
                .contains("-jar");
    }

    @Test
    void theTestCommandAddsUpTheModules() throws IOException {
        maven("""
                echo "$@"
                echo '[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1 s -- in OneClass'
                echo '[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0'
                echo '[WARNING] Tests run: 10, Failures: 0, Errors: 0, Skipped: 3'
                """);
        assertThat(command(launcher, "test", "--full").run().succeeded())
                .contains("--activate-profiles full clean verify")
                .endsWith("\n11 passed, 0 failed, 3 skipped\n");
    }

    @Test
    void aFailedTestOrCheckIsCountedAndFailsTheCommand() throws IOException {
        maven("echo '[ERROR] Tests run: 9, Failures: 2, Errors: 1, Skipped: 0'; exit 1");
        assertTestFails("6 passed, 3 failed, 0 skipped");
        maven("exit 1");
        assertTestFails("0 passed, 1 failed, 0 skipped");
        maven("");
        program("bin/shellcheck", "exit 1");
        assertTestFails("0 passed, 1 failed, 0 skipped");
    }

    @Test
    @Tag("slow")
    void theRealBuildRunsAndNamesAnyFileUnderThePlainLocale() {
        String script = "LC_ALL=C \"$0\" batch check \"$(printf 'p\\303\\244ss.csv')\"";
        Result result = Command.of("bash", "-c", script, Checkout.root().resolve("chancery"))
                .in(folder)
                .run();
        assertThat(result.err()).contains("päss.csv: no such file");
    }

    private void assertTestFails(String summary) {
        Result result = command(launcher, "test").run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).endsWith("\n" + summary + "\n");
    }

    private boolean builds() {
        Result result = command(launcher).run();
        assertThat(result.succeeded()).contains("chancery.jar");
        return result.err().contains("Building");
    }

    private Command command(Object... words) {
        return Command.of(words)
                .in(folder)
                .with("JAVA_HOME", folder.resolve("jdk"))
                .with("CHANCERY_START_CACHE", "off")
                .with("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    }

    private void maven(String build) throws IOException {
        program("bin/mvn", "[[ $* != *--version ]] || exec echo 'Apache Maven 3.9.9'\necho noise\n" + build);
    }

    private void program(String name, String script) throws IOException {
        assertThat(write(name, "#!/usr/bin/env bash\n" + script + "\n").toFile().setExecutable(true))
                .isTrue();
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}

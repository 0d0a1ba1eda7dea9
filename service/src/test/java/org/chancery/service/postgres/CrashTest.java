package org.chancery.service.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.chancery.testkit.Command;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrashTest {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String STOPPER = "kill -INT";
    private static final String POSTMASTER = "/bin/postgres -p";

    @TempDir
    Path folder;

    @Test
    void anOrphanedServerIsReplacedAndNothingIsLost() throws Exception {
        List<ProcessHandle> orphans;
        try (var owner = new Owner(folder)) {
            owner.awaitCommit();
            assertThatThrownBy(() -> EmbeddedPostgres.start(folder)).hasMessageContaining("Another Chancery is using");
            assertThat(owner.row()).isEqualTo("kept");
            kill(owner, STOPPER);
            orphans = owner.descendants();
            owner.kill();
        }
        assertThat(orphans).anyMatch(running(POSTMASTER));
        assertRowIsKept(folder);
        assertThat(orphans).noneMatch(running("postgres"));
    }

    @Test
    @Tag("slow")
    void theServerStopsByItselfWhenItsOwnerIsKilled() throws Exception {
        try (var owner = new Owner(folder)) {
            owner.awaitCommit();
            List<ProcessHandle> server = owner.descendants();
            owner.kill();
            assertThat(Processes.await(PATIENCE, () -> server.stream().noneMatch(running("postgres"))))
                    .isTrue();
        }
        assertRowIsKept(folder);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {POSTMASTER, "postgres"})
    void aKilledServerComesBackOnItsPortWithWhatItAcknowledged(String victims) throws Exception {
        try (var owner = new Owner(folder)) {
            owner.awaitCommit();
            String killed = Files.readAllLines(pidFile(folder)).getFirst();
            List<String> ports = Files.readAllLines(pidFile(folder)).subList(3, 4);
            kill(owner, victims);
            assertThat(Processes.await(PATIENCE, () -> isReadyAsAnother(killed)))
                    .as("started again by its owner")
                    .isTrue();
            assertThat(Files.readAllLines(pidFile(folder))).containsAll(ports);
        }
        assertRowIsKept(folder);
        assertThat(folder.resolve("postgres.log")).content().contains("automatic recovery");
    }

    @Test
    @Tag("slow")
    void aRecycledProcessNumberIsNeitherBelievedNorSignalled(@TempDir Path otherFolder) throws Exception {
        try (var owner = new Owner(folder)) {
            owner.awaitCommit();
            kill(owner, "postgres");
            owner.kill();
        }
        // The hardest case: the number now belongs to the server of another Chancery.
        try (var other = new Owner(otherFolder)) {
            other.awaitCommit();
            List<String> lines = new ArrayList<>(Files.readAllLines(pidFile(folder)));
            lines.set(0, Files.readAllLines(pidFile(otherFolder)).getFirst());
            Files.write(pidFile(folder), lines);
            assertRowIsKept(folder);
            assertThat(other.row()).isEqualTo("kept");
        }
    }

    @Test
    @Tag("slow")
    void aCopyOfALiveFolderStartsBesideItsOriginal(@TempDir Path copies) throws Exception {
        try (var owner = new Owner(folder)) {
            owner.awaitCommit();
            Command.of("cp", "-R", folder, copies.resolve("copy")).run().succeeded();
            assertRowIsKept(copies.resolve("copy"));
            assertThat(owner.row()).isEqualTo("kept");
        }
    }

    @Test
    @Tag("slow")
    void aLiveServerIsSparedEvenIfItsLockFileWasDeleted() throws Exception {
        try (var owner = new Owner(folder)) {
            owner.awaitCommit();
            Files.delete(folder.resolve("lock"));
            assertThatThrownBy(() -> EmbeddedPostgres.start(folder)).hasMessageContaining("Another Chancery is using");
            assertThat(owner.row()).isEqualTo("kept");
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKillDuringInitdbLeavesNothingInTheWay(boolean initdbIsKilledToo) throws Exception {
        try (var owner = new Owner(folder)) {
            assertThat(Processes.await(
                            PATIENCE, () -> owner.descendants().stream().anyMatch(running("--boot"))))
                    .isTrue();
            List<ProcessHandle> initdb = owner.descendants();
            owner.kill();
            if (initdbIsKilledToo) {
                initdb.forEach(ProcessHandle::destroyForcibly);
            }
        }
        try (var postgres = EmbeddedPostgres.start(folder)) {
            assertThat(Sql.run(postgres, "SELECT 1")).isEqualTo("1");
        }
        assertThat(folder).isDirectoryNotContaining("glob:**.draft*");
    }

    @Test
    @Tag("slow")
    void anOrdinaryUserRecoversFromAKillDuringUnpacking(@TempDir Path libraries) throws Exception {
        Account user = Account.forData(folder.resolve("data"));
        String classPath = copyOfClassPath(libraries);
        user.own(libraries);
        user.own(folder);
        Path spaced = folder.resolve("my data");
        try (var owner = new Owner(user.prefix(), classPath, spaced)) {
            assertThat(Processes.await(PATIENCE, () -> isUnpacking(spaced))).isTrue();
            owner.kill();
        }
        assertThat(isUnpacking(spaced)).isTrue();
        try (var owner = new Owner(user.prefix(), classPath, spaced)) {
            owner.awaitCommit();
            owner.kill();
        }
        assertThat(spaced).isDirectoryNotContaining("glob:**.draft*");
        assertRowIsKept(spaced);
    }

    private boolean isReadyAsAnother(String pid) {
        try {
            List<String> lines = Files.readAllLines(pidFile(folder));
            return !lines.contains(pid) && lines.stream().anyMatch(line -> line.startsWith("ready"));
        } catch (IOException between) {
            return false;
        }
    }

    private static void assertRowIsKept(Path folder) throws Exception {
        try (var postgres = EmbeddedPostgres.start(folder)) {
            assertThat(Sql.run(postgres, "TABLE acknowledged")).isEqualTo("kept");
            assertThat(Sql.run(postgres, "SHOW server_encoding")).isEqualTo("UTF8");
        }
    }

    private static void kill(Owner owner, String words) {
        List<ProcessHandle> victims =
                owner.descendants().stream().filter(running(words)).toList();
        assertThat(victims).isNotEmpty().allSatisfy(ProcessHandle::destroyForcibly);
        assertThat(Processes.await(PATIENCE, () -> victims.stream().noneMatch(running(words))))
                .isTrue();
    }

    private static Predicate<ProcessHandle> running(String words) {
        return process -> Processes.commandLine(process).contains(words);
    }

    private static Path pidFile(Path folder) {
        return folder.resolve("data").resolve(Server.PID_FILE);
    }

    private static boolean isUnpacking(Path folder) {
        File[] drafts = folder.toFile().listFiles((_, name) -> name.matches("programs.*draft.*"));
        return drafts != null && drafts.length > 0 && new File(drafts[0], "lib").exists();
    }

    /** What the owner needs, in a place that a user other than root can read. */
    private static String copyOfClassPath(Path target) throws IOException {
        List<String> copies = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.matches(".*(classes|postgres.*|commons-.*|xz-.*|slf4j-api.*)")) {
                Path copy = Files.createTempDirectory(target, "entry").resolve("copy");
                Command.of("cp", "-R", entry, copy).run().succeeded();
                copies.add(copy.toString());
            }
        }
        return String.join(File.pathSeparator, copies);
    }
}

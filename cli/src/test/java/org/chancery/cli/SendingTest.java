package org.chancery.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.Csca;
import org.chancery.intake.BatchFile;
import org.chancery.intake.Specimens;
import org.chancery.intake.internal.scratch.Pieces;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Batches sent to a service in a process of its own, whose files can then be searched. */
@Tag("slow")
class SendingTest {
    private static final String NAME = "Specimenhidden";
    private static final Path HOME = Installed.scratch("sending");
    private static final Path TEMPORARY = HOME.resolve("tmp");
    private static final Staff STAFF = new Staff();

    private static Served served;
    private static String token;

    @BeforeAll
    static void serve() throws IOException, InterruptedException {
        Tokens.provision(HOME.resolve("data/vaults"));
        Files.createDirectories(TEMPORARY);
        served = new Served(HOME.resolve("data"), Map.of("JDK_JAVA_OPTIONS", "-Djava.io.tmpdir=" + TEMPORARY));
        served.bootstrap()
                .initialize(STAFF.setup(
                        List.of("csca", "signer"),
                        List.of("post-quantum"),
                        Csca.NewKey.of("ML-DSA-65", "post-quantum"),
                        null));
        token = STAFF.signIn(served).facility();
        STAFF.certifySigner(100_000);
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    private static Result run(String bearer, Object... arguments) throws IOException {
        return Cli.run(connected(bearer, arguments));
    }

    private static Object[] connected(String bearer, Object... arguments) throws IOException {
        Path file = Files.writeString(HOME.resolve("token"), bearer);
        return Stream.concat(Stream.of(arguments), Stream.of("--server", served.url, "--token-file", file))
                .toArray();
    }

    private static Path batch(String prefix, int count) throws IOException {
        return new Specimens(prefix, count, "UTO", LocalDate.now(ZoneOffset.UTC)).writeTo(HOME.resolve(prefix));
    }

    @Test
    void aFolderIsCheckedRefusedWithItsErrorsAsCsvAndThenSentWithoutItsBadRow() throws IOException {
        Path file = batch("CSV", 3);
        Files.writeString(file, Files.readString(file).replace(",F,", ",W,"));
        Path errors = HOME.resolve("errors.csv");

        Result checked = run(token, "batch", "submit", file.getParent(), "--check-only");
        Result refused = run(token, "batch", "submit", file, "--errors", errors);
        String id = run(token, "batch", "submit", file, "--bad-rows", "skip")
                .succeeded()
                .strip();

        assertThat(checked.out()).contains("PPUTOSPECIMEN<<FRANCOIS", "2 good documents, 1 error", "refused");
        assertThat(List.of(checked.status(), refused.status())).containsOnly(1);
        assertThat(Files.readAllLines(errors)).hasSize(2).last().asString().startsWith("2,sex,");
        assertThat(run(token, "batch", "errors", id).succeeded()).contains("\n2,sex,");
        assertThat(Cli.json(run(token, "batch", "errors", id, "--json"))
                        .at("/0/column")
                        .asString())
                .isEqualTo("sex");
    }

    @Test
    void aSlowBatchIsFollowedOnItsWayThereAndBack() throws IOException {
        Result sent = Cli.runSlowly(connected(token, "batch", "submit", batch("SLOW", 4)));
        String id = sent.succeeded().strip();

        assertThat(sent.err())
                .containsSubsequence("Opening the batch", "Sending: ", "Waiting for the service to check the batch");
        assertThat(Cli.runSlowly(connected(token, "batch", "results", id)).err())
                .containsSubsequence("Waiting for the service", "Receiving: 3 of 4 documents, 75%");
    }

    @Test
    void documentFoldersAreSentAsReadyMadeDataGroupsAndMeetTheFacilitysChip() throws IOException {
        String id = run(token, "batch", "submit", batch("DG", 2)).succeeded().strip();
        Path folders = HOME.resolve("folders");
        run(token, "batch", "results", id, "--out", folders, "--files").succeeded();
        Files.delete(folders.resolve("DG0000002/EF.SOD.bin"));

        assertThat(run(token, "batch", "submit", folders, "--data-groups").err())
                .contains("row 1: files: the document already has an EF.SOD", "number DG0000002");

        run(STAFF.token, "facility", "chip", "works", "generic,capacity=12000").succeeded();
        Result tight = run(token, "batch", "submit", folders, "--data-groups");
        run(STAFF.token, "facility", "chip", "works", "generic").succeeded();
        assertThat(tight.err()).contains("row 2: files:", "the chip generic");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "files without a name are reached through /proc")
    void noHoldersNameIsInTheDatabasesFilesTheLogsOrTheTemporaryFiles() throws IOException {
        Path file = batch("HID", 1500);
        Files.writeString(
                file, Files.readString(file).replace("Specimen,", NAME + ",").replaceFirst(",F,", ",W,"));
        byte[] zip;
        try (BatchFile batch = BatchFile.open(file, BatchFile.Options.NONE);
                InputStream packed = batch.packed()) {
            zip = packed.readAllBytes();
        }
        var duringUpload = new ArrayList<Path>();
        Batches batches = served.client().as(token).batches();

        Batches.Batch batch = batches.intake()
                .submit(
                        BatchFormat.ZIP,
                        searchingBeforeTheEnd(zip, duringUpload),
                        BatchOptions.DEFAULTS.badRows("skip"));
        assertThat(batches.results(batch.id(), true, _ -> {}).signed()).isEqualTo(1499);

        assertThat(duringUpload).isEmpty();
        assertThat(namelessFiles()).as("left open").isEmpty();
        assertThat(filesWithTheName()).isEmpty();

        STAFF.requester.access().createFacility(NAME.toLowerCase(Locale.ROOT));
        Files.writeString(served.log, NAME, APPEND);
        try (OutputStream planted = Files.newOutputStream(TEMPORARY.resolve("planted"), CREATE_NEW, DELETE_ON_CLOSE)) {
            planted.write(NAME.getBytes(ISO_8859_1));
            assertThat(filesWithTheName())
                    .as("a planted name")
                    .contains(served.log)
                    .anyMatch(path -> path.startsWith(HOME.resolve("data")))
                    .anyMatch(path -> path.startsWith("/proc"));
        }
    }

    /** Holds the end of the upload back until the service has a scratch file with most of it, and searches then. */
    private static InputStream searchingBeforeTheEnd(byte[] zip, List<Path> found) {
        return new SequenceInputStream(new ByteArrayInputStream(zip), new Pieces() {
            @Override
            protected byte[] nextPiece() throws IOException {
                for (int poll = 0;
                        namelessFiles().stream().allMatch(path -> path.toFile().length() < 65_536);
                        poll++) {
                    assertThat(poll).as("polls for a scratch file").isLessThan(600);
                    LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
                }
                found.addAll(filesWithTheName());
                return new byte[0];
            }
        });
    }

    private static List<Path> filesWithTheName() throws IOException {
        var found = new ArrayList<Path>();
        for (Path place : namelessFiles()) {
            search(place, found);
        }
        for (Path place : List.of(served.log, HOME.resolve("data"), TEMPORARY)) {
            search(place, found);
        }
        return found;
    }

    private static void search(Path place, List<Path> found) throws IOException {
        try {
            if (Files.isDirectory(place)) {
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(place)) {
                    for (Path entry : entries) {
                        search(entry, found);
                    }
                }
            } else if (Files.isRegularFile(place) && holdsTheName(Files.readAllBytes(place))) {
                found.add(place);
            }
        } catch (NoSuchFileException removedMeanwhile) {
            // PostgreSQL is running.
        }
    }

    private static boolean holdsTheName(byte[] content) {
        return new String(content, ISO_8859_1).toLowerCase(Locale.ROOT).contains(NAME.toLowerCase(Locale.ROOT));
    }

    /** The deleted files of the temporary folder that this process or the service still has open. */
    private static List<Path> namelessFiles() throws IOException {
        var files = new ArrayList<Path>();
        for (long process : List.of(ProcessHandle.current().pid(), served.pid())) {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process + "/fd"))) {
                descriptors.filter(SendingTest::isNameless).forEach(files::add);
            }
        }
        return files;
    }

    private static boolean isNameless(Path descriptor) {
        try {
            Path target = Files.readSymbolicLink(descriptor);
            return target.startsWith(TEMPORARY) && target.toString().endsWith("(deleted)");
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}

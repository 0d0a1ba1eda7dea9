package org.chancery.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.agent.hotfolder.HotFolder;
import org.chancery.agent.hotfolder.JobFile;
import org.chancery.agent.hotfolder.JobId;
import org.chancery.agent.journal.Journal;
import org.chancery.client.Encoding;
import org.chancery.client.Encoding.Outcome;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The test plays the machine, and knows only what the manual tells its integrator. */
class HotFolderTest {
    private static final DocumentFiles PASSPORT = AgentFixture.UTOPIA.passport();
    private static final Duration LONG = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    private MockService service;

    @BeforeEach
    void start() throws IOException {
        service = new MockService(AgentFixture.UTOPIA);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void aJobHasAllThatGoesOnTheChipAndIsGoneAfterwards() throws Exception {
        service.offer("N1", PASSPORT.byName(), "both", "123456");
        Future<Agent.Tally> run = start(1, LONG);

        JsonNode job = take();
        assertThat(service.begun).containsExactly("N1");
        assertThat(job.propertyNames())
                .containsExactly("version", "job", "documentNumber", "profile", "access", "mrz", "can", "files");
        assertThat(job.get("mrz").valueStream().map(JsonNode::asString))
                .containsExactlyElementsOf(Utopia.SPECIMEN.lines());
        assertThat(job.get("can").asString()).isEqualTo("123456");
        assertThat(Base64.getDecoder().decode(job.get("files").get("EF.SOD.bin").asString()))
                .isEqualTo(PASSPORT.get(ElementaryFile.SOD));
        answer(job, withReadBack(job).put("serial", "04A1"));

        assertThat(run.get().encoded()).isOne();
        assertThat(service.outcomes.get("N1")).isEqualTo(Outcome.encoded().withSerial("04A1"));
        assertThat(files()).isEmpty();
    }

    @Test
    void eachKindOfResultEndsInItsState() throws Exception {
        List<Function<JsonNode, ObjectNode>> answers = List.of(
                job -> result(job, "encoded"),
                job -> result(job, "failed").put("code", "E17"),
                job -> result(job, "failed").put("code", "no chip for ANNA ERIKSSON"),
                job -> changed(job, files -> files.put("DG2.bin", "dQEA")),
                job -> changed(job, files -> files.remove("EF.COM.bin")),
                job -> result(job, "ERIKSSON"));
        IntStream.range(0, answers.size()).forEach(number -> service.offer("N" + number, PASSPORT));
        Future<Agent.Tally> run = start(answers.size(), LONG);

        var jobs = new ArrayList<JsonNode>();
        while (jobs.size() < answers.size()) {
            jobs.add(take());
        }
        for (JsonNode job : jobs) {
            answer(
                    job,
                    answers.get(Integer.parseInt(
                                    job.get("documentNumber").asString().substring(1)))
                            .apply(job));
        }

        assertThat(run.get()).isEqualTo(new Agent.Tally(0, 1, 4, 1, 0, 0, 0, Map.of()));
        assertThat(new TreeMap<>(service.outcomes).values())
                .containsExactly(
                        Outcome.unverified(),
                        Outcome.spoiled("the machine reports a failure, code E17"),
                        Outcome.spoiled("the machine reports a failure"),
                        Outcome.spoiled("DG2 differs from what was written, at offset 1"),
                        Outcome.spoiled("EF.COM is missing from the read-back"),
                        Outcome.inDoubt(
                                "the machine's result cannot be used: its 'outcome' is neither 'encoded' nor 'failed'"));
        assertThat(files()).isEmpty();
    }

    @Test
    void aMachineThatTakesNoJobCostsOneDoubtAndKeepsNoData() throws IOException {
        service.offer("N1", PASSPORT);
        service.offer("N2", PASSPORT);

        assertThatThrownBy(start(1, Duration.ofMillis(50))::get).hasMessageContaining("had not taken the job");

        assertThat(service.outcomes.get("N1").state()).isEqualTo("in-doubt");
        assertThat(service.waiting).hasSize(1);
        assertThat(files()).isEmpty();
    }

    @Test
    void afterACrashResultsStillCountAndEveryFileOfAJobIsDeleted() throws Exception {
        List<String> numbers = List.of("good", "wrong", "unanswered");
        numbers.forEach(number -> service.offer(number, PASSPORT));
        var jobs = new ArrayList<JsonNode>();
        try (var crashed = new HotFolder(folder)) {
            for (Encoding.Lease lease : service.waiting) {
                JobId id = JobId.of(lease.document(), PASSPORT);
                crashed.offer(id, new JobFile(1, id.toString(), "", "", "", List.of(), null, lease.files()));
                jobs.add(take());
            }
            assertThatThrownBy(() -> new HotFolder(folder)).hasMessageContaining("in use by another agent");
        }
        service.waiting.clear();
        answer(jobs.get(0), withReadBack(jobs.get(0)));
        answer(jobs.get(1), changed(jobs.get(1), files -> files.put("DG2.bin", "dQEA")));
        Files.writeString(folder.resolve("results/" + jobs.get(2).get("job").asString() + ".tmp"), "{\"readBack\"");
        Files.writeString(folder.resolve("jobs/notes.txt"), "the integrator's");

        start(1, Duration.ZERO).get();

        assertThat(service.outcomes)
                .isEqualTo(Map.of(
                        "good",
                        Outcome.encoded(),
                        "wrong",
                        Outcome.spoiled("the read-back differs from the job's files")));
        assertThat(files()).containsExactly("notes.txt");
    }

    private Future<Agent.Tally> start(int heads, Duration patience) throws IOException {
        var hot = new HotFolder(folder);
        var setup = new Agent.Setup(
                null, List.of(), List.of(new Machine("press", hot, heads, null, patience)), List.of(), Journal.none());
        return CompletableFuture.supplyAsync(
                () -> {
                    try (hot) {
                        return new Agent(service.client(), setup).runOnce((_, _) -> {});
                    }
                },
                task -> Thread.ofVirtual().start(task));
    }

    /** The limit guards against a hang; it measures nothing. */
    private JsonNode take() throws IOException, InterruptedException {
        for (int poll = 0; poll < 12_000; poll++) {
            try (var jobs = Files.newDirectoryStream(folder.resolve("jobs"), "*.json")) {
                for (Path job : jobs) {
                    Path taken = Files.move(
                            job,
                            Path.of(job.toString().replaceFirst("json$", "taken")),
                            StandardCopyOption.ATOMIC_MOVE);
                    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(taken)))
                            .endsWith("---");
                    return JsonMapper.shared().readTree(taken);
                }
            }
            Thread.sleep(10);
        }
        throw new AssertionError("No job came");
    }

    private void answer(JsonNode job, JsonNode result) throws IOException {
        String name = "results/" + job.get("job").asString();
        Files.move(
                Files.writeString(folder.resolve(name + ".tmp"), result.toString()),
                folder.resolve(name + ".json"),
                StandardCopyOption.ATOMIC_MOVE);
    }

    private static ObjectNode result(JsonNode job, String outcome) {
        return JsonMapper.shared()
                .createObjectNode()
                .put("job", job.get("job").asString())
                .put("outcome", outcome);
    }

    private static ObjectNode withReadBack(JsonNode job) {
        return changed(job, _ -> {});
    }

    private static ObjectNode changed(JsonNode job, Consumer<ObjectNode> change) {
        var files = (ObjectNode) job.get("files").deepCopy();
        change.accept(files);
        return result(job, "encoded").set("readBack", files);
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .filter(name -> !name.equals("agent.lock"))
                    .toList();
        }
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.client.Agents;
import org.chancery.client.Encoding;
import org.chancery.client.Remakes;
import org.chancery.client.Signer;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Digest;
import org.chancery.testkit.Cable;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A facility at work: the real service, agents as processes, and an operator at the command line. */
class PrintLineTest {
    private static final String BY_CHANCE =
            "torn-write=1%,pulled-out=1%,pulled-out-at-lock=1%,not-blank=1%,flipped-byte=1%,lock-does-not-hold=1%";

    private static PrintWorks works;

    private final Path folder = Installed.scratch("shift");
    private final List<AgentProcess> running = new ArrayList<>();
    private final Set<String> voidNumbers = new HashSet<>();
    private int destroyed;

    @BeforeAll
    static void open() throws Exception {
        works = new PrintWorks();
    }

    @AfterAll
    static void close() {
        works.close();
    }

    @AfterEach
    void endAgents() {
        running.forEach(AgentProcess::close);
    }

    @Test
    void everyDocumentEndsOnExactlyOneLiveChipWhateverFails() throws Exception {
        runLine("S", 30);
    }

    @Tag("slow")
    @Test
    void soDoAThousand() throws Exception {
        runLine("K", 1000);
    }

    @Test
    void aMachineThatNeverAnswersLeavesADoubtThatAnOperatorSettles() throws IOException {
        UUID batch = works.submit("M", 1);
        Path hot = Files.createDirectory(folder.resolve("press"));

        Result agent = works.asAgent(
                "agent",
                "--encoder=hot-folder",
                "--folder=" + hot,
                "--job-timeout=1",
                "--once",
                "--journal=" + folder.resolve("journal"));

        assertThat(agent.status()).isEqualTo(2);
        assertThat(agent.err()).contains("in doubt: the machine had not taken the job", "No encoder is left");
        assertThat(hot.resolve("jobs")).isEmptyDirectory();
        String number = works.officer.encoding().chips(batch).getFirst().documentNumber();
        assertThat(works.asOperator("warnings").out()).contains("The encoder press-1", "chancery chip list");
        assertThat(works.asOperator("chip", "list").succeeded()).contains(number, "in-doubt");
        assertThat(works.asOperator("chip", "remake", number).err()).contains("Destroy that chip first");
        works.asOperator("chip", "destroyed", number).succeeded();
        assertThat(works.asOperator("batch", "status", batch).succeeded()).contains("1 to be remade");
        assertThat(works.asOperator("chip", "void", number).succeeded()).contains(number + " is void");
        assertThat(works.asOperator("chip", "agents").succeeded()).contains("press-1 (stopped)");
    }

    @Test
    void aSubmitterRemakesADocumentOfHashesAndGetsItsEfSod() throws IOException {
        works.submitter.documents().sign(Staff.document(7));
        byte[] dg1 = Digest.SHA_256.hash(new byte[] {0x61, 0});

        Result remade = works.asSubmitter(
                "chip",
                "remake",
                "k7",
                "--chip-destroyed",
                "--number=K8",
                "--hash=1=" + HexFormat.of().formatHex(dg1),
                "--out=" + folder);

        assertThat(remade.succeeded()).contains("K7 is void, and K8 is signed");
        assertThat(SecurityObject.read(Files.readAllBytes(folder.resolve("K8/EF.SOD.bin")))
                        .hash(1))
                .hasValue(dg1);
    }

    private void runLine(String prefix, int documents) throws Exception {
        try (var cable = new Cable(URI.create(works.served.url))) {
            AgentProcess killed = start(
                    prefix + "-killed",
                    works.served.url,
                    "torn-write@virtual-1:1,pulled-out-at-lock@virtual-2:1,seed=1");
            AgentProcess cutOff = start(
                    prefix + "-cut-off",
                    cable.url(),
                    "not-blank@1,dead-encoder@virtual-2:" + documents / 10 + ",seed=2");
            await(() -> running.stream().allMatch(agent -> agent.log().contains("Enrolled")));
            UUID batch = works.submit(prefix, documents);

            await(() -> works.officer.encoding().progress(batch).encoded() >= documents / 3);
            cable.cut();
            killed.kill();
            killed.start();
            await(() -> cutOff.log().contains("Trying again"));
            cable.mend();
            await(() -> !cutOff.hasUnreportedOutcomes() && killed.log().matches("(?s).*Enrolled.*Enrolled.*"));

            operateUntil(batch, documents * 9 / 10);
            // A lease whose grant was lost in the cut ends when its agent signs off.
            cutOff.stop();
            running.remove(cutOff);
            operateUntil(batch, documents);
            killed.stop();

            assertEachDocumentHasOneChip(batch, documents);
            assertAccountsBalance(batch, documents, prefix);
            assertThat(killed.log() + cutOff.log() + Files.readString(works.served.log))
                    .contains("an hour)")
                    .doesNotContainIgnoringCase("specimen");
        }
    }

    /** Shreds each chip that the service lists, and remakes its document: every other one under a new number. */
    private void operateUntil(UUID batch, int encoded) throws IOException {
        var chips = new ChipFolder(folder.resolve("chips"));
        await(() -> {
            for (Encoding.Chip chip : works.officer.encoding().outstanding()) {
                chips.destroy(chip.serial());
                works.asOperator("chip", "destroyed", chip.id()).succeeded();
                if (destroyed++ % 2 == 0) {
                    works.asOperator(
                                    "chip",
                                    "remake",
                                    chip.documentNumber(),
                                    "--number",
                                    "R" + chip.id().toString().substring(28))
                            .succeeded();
                    voidNumbers.add(chip.documentNumber());
                } else {
                    works.asOperator("chip", "remake", chip.documentNumber()).succeeded();
                }
            }
            return works.officer.encoding().progress(batch).encoded() >= encoded;
        });
    }

    /** Goes by the chips alone: every one that was not shredded is opened as a border would, and authenticated. */
    private void assertEachDocumentHasOneChip(UUID batch, int documents) throws IOException {
        var chips = new ChipFolder(folder.resolve("chips"));
        Signer.Trust trust = works.officer.signer().trust();
        var border = new PassiveAuthentication(
                Anchors.of(trust.anchors().stream().map(Certificate::read).toList()),
                trust.crls().stream().map(Crl::read).toList());
        List<String> live = chips.serials().parallelStream()
                .map(chips::chip)
                .filter(chip -> chip.printedMrz().isPresent())
                .map(chip -> {
                    assertThat(chip.locked()).isTrue();
                    DocumentFiles files =
                            ChipReader.read(chip, chip.printedMrz().orElseThrow());
                    assertThat(border.check(files, Instant.now(), Policy.ANY_ALGORITHM)
                                    .reasons())
                            .isEmpty();
                    return Lds.mrz(files.get(ElementaryFile.DG1)).documentNumber();
                })
                .toList();

        var expected = new HashSet<String>();
        works.submitter
                .batches()
                .results(batch, false, result -> expected.add(result.document().documentNumber()));
        for (Remakes.Remake remake : works.officer.encoding().remakes().list(batch)) {
            assertThat(expected.remove(remake.documentNumber())).isTrue();
            expected.add(remake.replacementNumber());
        }
        assertThat(live)
                .hasSize(documents)
                .containsExactlyInAnyOrderElementsOf(expected)
                .doesNotContainAnyElementsOf(voidNumbers);
    }

    private void assertAccountsBalance(UUID batch, int documents, String prefix) {
        Result fetched = works.asOperator("report", "fetch", batch, "--out", folder.resolve("report"), "--json");
        fetched.succeeded();
        JsonNode report = Cli.json(fetched).get("summary");
        assertThat(report.get("ended").asBoolean()).isTrue();
        assertThat(report.at("/fates/encoded").asInt()).isEqualTo(documents);
        assertThat(report.at("/fates/remade").asInt())
                .isEqualTo(voidNumbers.size())
                .isPositive();
        assertThat(report.get("signed").asInt()).isEqualTo(documents + voidNumbers.size());
        assertThat(report.get("chipsLost").asInt()).isEqualTo(destroyed);
        assertThat(works.officer.encoding().progress(batch))
                .isEqualTo(new Encoding.Progress(0, 0, 0, 0, 0, 0, documents, 0, voidNumbers.size(), 0, 0, 0));
        List<Agents.Agent> agents = works.officer.encoding().agents().list().stream()
                .filter(agent -> agent.name().startsWith(prefix + "-"))
                .toList();
        assertThat(agents).hasSize(2).allMatch(agent -> agent.state().equals("stopped"));
        assertThat(agents.stream().mapToInt(agent -> agent.chips().encoded()).sum())
                .isEqualTo(documents);
        assertThat(agents.stream().mapToInt(agent -> agent.chips().spoiled()).sum())
                .isEqualTo(destroyed);
    }

    private AgentProcess start(String name, String server, String faults) throws IOException {
        running.add(new AgentProcess(folder, name, server, works.agentToken, faults + "," + BY_CHANCE));
        return running.getLast();
    }

    /** The limit guards against a hang; it measures nothing. */
    private void await(BooleanSupplier condition) {
        for (int poll = 0; !condition.getAsBoolean(); poll++) {
            running.forEach(agent -> assertThat(agent.isAlive()).as(agent::log).isTrue());
            assertThat(poll).as("polls").isLessThan(6000);
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
    }
}

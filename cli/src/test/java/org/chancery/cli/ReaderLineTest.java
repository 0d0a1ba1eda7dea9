package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Password;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.VirtualReaders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The agent on a reader of a real pcscd, with the real service behind it. */
@Tag("slow")
@ExtendWith(VirtualReaders.class)
class ReaderLineTest {

    @Test
    void aTornBookletIsRemadeUnderItsSuccessorsNumberAndCan(@TempDir Path folder) throws Exception {
        Path chips = folder.resolve("chips");
        Path key = Files.writeString(folder.resolve("key"), "5A".repeat(16));
        Object[] agent = {
            "agent",
            "--encoder=pcsc",
            "--reader=Virtual A 00 00",
            "--transport-key-file=" + key,
            "--journal=" + folder.resolve("journal"),
            "--once"
        };
        try (var works = new PrintWorks()) {
            works.submit("P", 1, "--access=both");
            var feeding = CompletableFuture.supplyAsync(
                    () -> Cli.run(
                            "emulate",
                            "blanks",
                            "--count=2",
                            "--faults=torn-write@1",
                            "--chips=" + chips,
                            "--transport-key-file=" + key),
                    Thread::startVirtualThread);

            Result torn = works.asAgent(agent);
            assertThat(torn.out()).as(torn.err()).contains("0 encoded, 1 spoiled");
            works.asOperator("chip", "destroyed", "P00000001").succeeded();
            works.asOperator("chip", "remake", "P00000001", "--number=P2", "--can=123456")
                    .succeeded();
            assertThat(works.asAgent(agent).succeeded()).contains("1 encoded, 0 spoiled");
            feeding.get().succeeded();
        }

        var kept = new ChipFolder(chips);
        ChipChannel chip = kept.chip(kept.serials().getLast());
        DocumentFiles files = ChipReader.read(chip, new Password.Can("123456"), ChipAccess.PACE, ChipReader.SHORT_BLOCK)
                .files();
        assertThat(Lds.mrz(files.get(ElementaryFile.DG1)).documentNumber()).isEqualTo("P2");
    }
}

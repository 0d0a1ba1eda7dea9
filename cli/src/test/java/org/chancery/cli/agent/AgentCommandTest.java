package org.chancery.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.chancery.cli.Cli;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class AgentCommandTest {
    @TempDir
    Path folder;

    @Test
    void theVirtualEncoderIsNeverAssumed() {
        assertRefused(Cli.run("agent", "--once"), "--encoder");
    }

    @Test
    void theNumberOfEncodersIsBounded() {
        assertRefused(Cli.run("agent", "--encoder", "virtual", "--encoders", 0), "--encoders is 1 to 64");
    }

    @ParameterizedTest
    @CsvSource({
        "--encoder virtual --folder x, --folder goes with --encoder hot-folder",
        "--encoder hot-folder --faults torn-write@1, --faults goes with --encoder virtual",
        "--encoder hot-folder, needs --folder",
        "--encoder hot-folder --folder not-mounted, not-mounted: no such file",
        "--encoder hot-folder --folder x --job-timeout 0, at least 1 second",
        "--encoder virtual --faults melts@1, there is no fault",
        "--encoder virtual --profile jmrtd-applet, has the generic profile",
    })
    void optionsThatDoNotFitTogetherAreRefusedByName(String options, String message) {
        assertRefused(Cli.run((Object[]) ("agent " + options).split(" ", -1)), message);
    }

    @Test
    void theRateIsThatOfTheLastMinute() {
        var now = new AtomicLong();
        var rate = new Rate(now::get);
        now.addAndGet(Duration.ofMinutes(30).toNanos());
        assertThat(rate.next()).isEqualTo(2);

        now.addAndGet(Duration.ofSeconds(2).toNanos());

        assertThat(rate.next()).isEqualTo(1800);
    }

    @Test
    void aTrustFileWithoutACscaIsRefusedAndNotIgnored() {
        Path signer = PublicData.path("certs/si-ds-2014.cer");
        assertRefused(Cli.run("agent", "--encoder", "virtual", "--trust", signer), "holds no CSCA certificate");
    }

    @Test
    void documentFoldersArePrivateStayInsideAndNeverMix() throws IOException {
        var output = (Output) new CommandLine(new AgentCommand()).getMixins().get("output");
        var lines = new ChipLines(output, folder);
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.DG1, new byte[] {0x61, 0});
        lines.encoded("L898902C3", files);
        lines.encoded("L898902C3", files);
        lines.encoded("../X", files);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("L898902C3", "L898902C3-2", "___X");
        assertThat(DocumentFolder.read(folder.resolve("L898902C3-2"))).isEqualTo(files);
        assertThat(Files.getPosixFilePermissions(folder.resolve("L898902C3")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    private static void assertRefused(Result result, String message) {
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}

package org.chancery.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.chancery.cli.Cli;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

    @Test
    void aTrustFileWithoutACscaIsRefusedAndNotIgnored() {
        Path signer = PublicData.path("certs/si-ds-2014.cer");
        assertRefused(Cli.run("agent", "--encoder", "virtual", "--trust", signer), "holds no CSCA certificate");
    }

    @Test
    void documentFoldersArePrivateStayInsideAndNeverMix() throws IOException {
        var output = (Output) new CommandLine(new AgentCommand()).getMixins().get("output");
        var progress = new Progress(output, folder);
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.DG1, new byte[] {0x61, 0});
        progress.encoded("L898902C3", files);
        progress.encoded("L898902C3", files);
        progress.encoded("../X", files);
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

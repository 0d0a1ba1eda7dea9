package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.cli.Installed.chancery;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;

class ServeTest {
    private final Path data = Installed.scratch("serve").resolve("data");

    @Test
    void aTakenPortIsNamedAndLeavesNoDataFolder() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Result result = Cli.run("serve", "--data", data, "--port", taken.getLocalPort());

            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err())
                    .contains("port " + taken.getLocalPort(), "--port")
                    .hasLineCount(1);
            assertThat(data).doesNotExist();
        }
    }

    @Test
    void itListensBeyondLoopbackOnlyWhenTold() {
        assertThat(Cli.run("serve", "--data", data, "--address", "0.0.0.0").err())
                .contains("--behind-tls-proxy");
    }

    @Test
    void aWrongPinStopsSetUpAndStartAndAKillLosesNothingThatWasAcknowledged() throws IOException, InterruptedException {
        Path pin = Tokens.provision(data.resolve("vaults")).resolve("post-quantum/pin");
        String rightPin = Files.readString(pin);
        var staff = new Staff();
        Installation.Setup setup = staff.setup(
                List.of("csca", "signer"), List.of("post-quantum"), Csca.NewKey.of("ML-DSA-65", "post-quantum"), null);
        String token;
        UUID batch;
        byte[] first;
        try (var served = new Served(data)) {
            Files.writeString(pin, "not-the-pin");
            for (int attempt = 0; attempt < 12; attempt++) {
                assertThatThrownBy(() -> served.bootstrap().initialize(setup))
                        .hasMessageContaining("PIN")
                        .hasMessageNotContaining("not-the-pin");
            }
            Files.writeString(pin, rightPin);
            served.bootstrap().initialize(setup);
            token = staff.signIn(served).facility();
            staff.certifySigner(100_000);

            Batches batches = served.client().as(token).batches();
            first = served.client()
                    .as(token)
                    .documents()
                    .sign(Staff.document(0))
                    .sod();
            batch = batches.submitHashes(IntStream.rangeClosed(1, 3000)
                            .mapToObj(Staff::document)
                            .iterator())
                    .id();
            served.kill();
        }

        Files.writeString(pin, "another-wrong-pin");
        Result refused = chancery("serve", "--data", data, "--port", 0).run();
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("PIN").hasLineCount(1);
        Files.writeString(pin, rightPin);

        try (var served = new Served(data)) {
            ChanceryClient facility = served.client().as(token);
            var numbers = new ArrayList<String>();
            facility.batches()
                    .results(
                            batch,
                            false,
                            result -> numbers.add(result.document().documentNumber()));

            assertThat(served.started.hasNonNull("bootstrapSecret")).isFalse();
            assertThat(numbers).hasSize(3000).doesNotHaveDuplicates();
            assertThat(facility.documents().sign(Staff.document(0)).sod()).isEqualTo(first);
        }
    }
}

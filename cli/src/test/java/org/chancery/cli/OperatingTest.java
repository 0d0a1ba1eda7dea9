package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.cli.DoctorTest.faults;
import static org.chancery.cli.Installed.chancery;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.chancery.client.Access;
import org.chancery.client.Csca;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** An operator's view of a real process, with its embedded database and both tokens. */
@Tag("slow")
class OperatingTest {
    private final Path data = Installed.scratch("operating").resolve("data");
    private final Path vaults = Tokens.provision(data.resolve("vaults"));

    @Test
    void anInstallationIsWatchedWhileItRunsAndExaminedAfterItsTokenAndItsMarkAreLost() throws Exception {
        var staff = new Staff();
        try (var served = new Served(data, Map.of("CHANCERY_LOG_FORMAT", "json"))) {
            Csca.NewKey csca = Csca.NewKey.of("ML-DSA-65", "post-quantum");
            served.bootstrap()
                    .initialize(
                            staff.setup(List.of("csca", "signer"), List.of("classical", "post-quantum"), csca, null));
            staff.signIn(served).facility();

            assertThat(scrape(served, staff)).contains("\nchancery_disk_free_bytes ", "\nchancery_disk_size_bytes ");
            Result running = doctor("--quick");
            assertThat(faults(running)).isEmpty();
            assertThat(running.out())
                    .contains(
                            "match the database: 2 of 2",
                            "match the database: 1 of 1",
                            "neither alter nor delete",
                            "holds this installation's mark");
            assertThat(Files.readAllLines(served.log).stream().map(JsonMapper.shared()::readTree))
                    .anyMatch(line -> line.path("route").asString("").equals("/api/v1/installation"));
        }

        Path other = Tokens.provision(data.resolveSibling("other"));
        Files.move(vaults.resolve("post-quantum/store"), data.resolveSibling("lost-token"));
        Files.move(other.resolve("post-quantum/store"), vaults.resolve("post-quantum/store"));
        Files.writeString(vaults.resolve("post-quantum/pin"), Files.readString(other.resolve("post-quantum/pin")));
        Files.move(Path.of(data + ".high-water"), data.resolveSibling("lost-mark"));

        assertThat(faults(doctor("--quick")))
                .satisfiesExactly(
                        mark -> assertThat(mark).startsWith("high-water: "),
                        key -> assertThat(key).startsWith("keys: It lacks the csca key"));
    }

    @Test
    void aWrongPinIsOfferedOnceHoweverOftenTheDoctorComes() throws IOException {
        Files.writeString(vaults.resolve("classical/pin"), "not-the-pin");

        Result first = doctor(vaults.resolve("classical.vault"));
        Result second = doctor(vaults.resolve("classical.vault"));

        assertThat(faults(first)).singleElement().asString().contains("It will not be tried again");
        assertThat(faults(second)).singleElement().asString().contains("was not tried again");
        assertThat(first.out() + second.out()).doesNotContain("not-the-pin");
    }

    private Result doctor(Object argument) {
        return chancery("doctor", "--json", argument)
                .with("CHANCERY_DATA", data)
                .run();
    }

    private static String scrape(Served served, Staff staff) throws IOException, InterruptedException {
        String token = staff.requester
                .access()
                .createToken(new Access.NewToken("prometheus", "works", List.of("monitor"), null))
                .secret();
        try (HttpClient client = HttpClient.newHttpClient()) {
            HttpRequest request = HttpRequest.newBuilder(URI.create(served.url + "/metrics"))
                    .header("Authorization", "Bearer " + token)
                    .build();
            return client.send(request, HttpResponse.BodyHandlers.ofString()).body();
        }
    }
}

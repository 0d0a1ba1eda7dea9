package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Csca;
import org.chancery.intake.Specimens;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The commands of docs/sealed-batches.md and docs/reports.md. */
class SealedFlowTest {
    private final Path folder = Installed.scratch("sealed");
    private final Path key = folder.resolve("register.key");
    private final Path facility = folder.resolve("facility.asc");
    private final Path sealed = folder.resolve("batch.pgp");
    private String server;

    @Test
    void aSealedFileOpensOnlyWholeAndLeavesNothingOtherwise() throws IOException {
        keygen("register");
        keygen("facility");
        Path hashes = Files.writeString(folder.resolve("hashes.ndjson"), "{}\n");
        Path content = folder.resolve("content");
        Object[] open = {
            "batch",
            "open",
            sealed,
            "--key",
            folder.resolve("facility.key"),
            "--from",
            folder.resolve("register.asc"),
            "--content",
            content
        };

        assertThat(seal(hashes, "--hashes", "--priority", "high").err()).contains("low, normal or urgent");
        seal(hashes, "--hashes").succeeded();
        assertThat(Cli.run(open).succeeded()).containsPattern("format +hashes");
        assertThat(content).hasSameBinaryContentAs(hashes);

        Files.delete(content);
        Files.write(sealed, Arrays.copyOf(Files.readAllBytes(sealed), (int) Files.size(sealed) - 1));
        assertThat(Cli.run(open).status()).isOne();
        assertThat(content).doesNotExist();
        assertThat(Cli.run("batch", "send", hashes).err()).contains("Seal it first");
        assertThat(Cli.run("seal", "show", key).err()).contains("is a secret key");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
                .isEqualTo("rw-------");
    }

    @Test
    @Tag("slow")
    void aRegistersFileComesBackAsDocumentsThatVerifyAndAreAccountedFor() throws Exception {
        Tokens.provision(folder.resolve("data/vaults"));
        try (var served = new Served(folder.resolve("data"))) {
            server = served.url;
            var staff = new Staff();
            served.bootstrap()
                    .initialize(staff.setup(
                            List.of("csca", "signer"),
                            List.of("post-quantum"),
                            Csca.NewKey.of("ML-DSA-65", "post-quantum"),
                            null));
            Secrets.write(folder.resolve("officer"), staff.signIn(served).token);
            staff.facility();
            staff.certifySigner(100);

            String fingerprint = keygen("register");
            String id = as("officer", "seal", "key", "create", "--facility", "works");
            Files.writeString(facility, as("officer", "seal", "key", "export", id));
            staff.approve(UUID.fromString(as(
                    "officer",
                    "seal",
                    "sender",
                    "add",
                    "register",
                    "--facility",
                    "works",
                    "--certificate",
                    folder.resolve("register.asc"),
                    "--fingerprint",
                    fingerprint)));
            as(
                    "officer",
                    "token",
                    "create",
                    "post",
                    "--facility",
                    "works",
                    "--roles",
                    "courier",
                    "--save",
                    folder.resolve("courier"));

            seal(
                            new Specimens("SP", 3, "UTO", LocalDate.now(ZoneOffset.UTC))
                                    .writeTo(folder.resolve("batch")),
                            "--priority",
                            "low")
                    .succeeded();
            String batch = as("courier", "batch", "send", sealed);
            Path results = folder.resolve("results.pgp");
            as("courier", "batch", "results", batch, "--files", "--sealed", results);
            Path documents = folder.resolve("documents");
            Cli.run("batch", "open", results, "--key", key, "--from", facility, "--batch", batch, "--out", documents)
                    .succeeded();

            Path document = documents.resolve("SP0000001");
            Path csca = Files.write(
                    folder.resolve("csca.cer"),
                    staff.requester.csca().keys().getFirst().root().encoded());
            assertThat(Cli.run("verify", document, "--trust", csca).succeeded()).contains("VALID");
            assertThat(as("officer", "batch", "pause", batch)).contains("paused", "low");
            assertThat(as("officer", "batch", "priority", batch, "urgent")).contains("urgent");
            assertThat(as("officer", "batch", "cancel", batch)).contains("cancelled");

            Path report = folder.resolve("report");
            as("courier", "report", "fetch", batch, "--out", report);
            assertThat(Cli.run("report", "verify", report, "--fingerprint", as("officer", "report", "key"))
                            .succeeded())
                    .contains("has ended")
                    .containsPattern("cancelled +3");
            byte[] sod = Files.readAllBytes(document.resolve("EF.SOD.bin"));
            Path untagged = Files.write(folder.resolve("untagged"), Arrays.copyOfRange(sod, 4, sod.length));
            assertThat(as("officer", "issued", "--sod", document))
                    .contains("ISSUED", "SP0000001", "ML-DSA-44")
                    .isEqualTo(as("officer", "issued", "SP0000001"))
                    .isEqualTo(as("officer", "issued", "--sod", untagged));
            assertThat(call("officer", "issued", "SP0000009").status()).isOne();

            as("officer", "signserver", "add", "MRTDSODSigner", "--facility", "works", "--worker-id", "7");
            assertThat(as("officer", "signserver", "list")).contains("MRTDSODSigner", "0107");
            String webhook = as("officer", "webhook", "add", server + "/health/live", "--facility", "works");
            assertThat(webhook).startsWith("whsec_");
            assertThat(as("officer", "webhook", "list")).contains("/health/live");
        }
    }

    private String keygen(String name) {
        return Cli.run("seal", "keygen", name, "--out", folder.resolve(name), "--no-passphrase")
                .succeeded()
                .strip();
    }

    private Result seal(Path file, Object... options) {
        Stream<Object> usual = Stream.of("batch", "seal", file, "--key", key, "--to", facility, "--out", sealed);
        return Cli.run(Stream.concat(usual, Arrays.stream(options)).toArray());
    }

    private String as(String caller, Object... command) {
        return call(caller, command).succeeded().strip();
    }

    private Result call(String caller, Object... command) {
        Stream<Object> connection = Stream.of("--server", server, "--token-file", folder.resolve(caller));
        return Cli.run(Stream.concat(Arrays.stream(command), connection).toArray());
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.Command;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BackupTest {
    private static final String PASSPHRASE = "a specimen backup's passphrase";

    private final Path folder = Installed.scratch("backup");
    private final Path data = folder.resolve("data");
    private final Path backup = folder.resolve("utopia.backup");
    private final Path passphrase = folder.resolve("passphrase");
    private final Staff staff = new Staff();

    @BeforeEach
    void writePassphrase() throws IOException {
        Files.writeString(passphrase, PASSPHRASE + "\n");
    }

    @Test
    void whatCannotWorkIsRefusedAndLeavesNothing() throws IOException {
        Path brief = Files.writeString(folder.resolve("brief"), "brief");

        assertThat(run("backup", backup, "--data", data).err()).contains("holds no embedded database");
        assertThat(Cli.run("backup", backup, "--passphrase-file", brief).err()).contains("at least 12");
        assertThat(run("restore", brief, "--data", folder).err()).contains("overwrites nothing");
        assertThat(run("restore").err()).contains("either");
        Command.Result other = run("restore", brief, "--data", data);
        assertThat(other.err()).contains("another kind of file");
        assertThat(other.status()).isOne();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("passphrase", "brief");
    }

    @Tag("slow")
    @Test
    void aBackupOfARunningLineComesBackElsewhereAndForgetsNoRevocation() throws Exception {
        Path vaults = Tokens.provision(data.resolve("vaults"));
        VaultFile.createSoftware(vaults.resolve("own.vault"));

        String token;
        byte[] sod;
        Batches.Batch batch;
        Csca.Certificate revoked;
        try (Served served = new Served(data)) {
            served.bootstrap()
                    .initialize(staff.setup(
                            List.of("csca", "signer", "pkd"),
                            List.of("own", "classical", "post-quantum"),
                            Csca.NewKey.of("ECDSA-P256", "classical"),
                            null));
            staff.signIn(served)
                    .approve(staff.requester
                            .csca()
                            .requestKey(
                                    Csca.NewKey.of("ML-DSA-44", "post-quantum").activeAtOnce())
                            .id());
            token = staff.facility();
            staff.certifySigner(1000);
            ChanceryClient line = served.client().as(token);
            sod = line.documents().sign(Staff.document(0)).sod();
            batch = line.batches()
                    .submitHashes(
                            IntStream.range(100, 200).mapToObj(Staff::document).iterator());
            run("backup", backup, "--data", data).succeeded();

            line.batches().results(batch.id(), false, _ -> {});
            revoked = staff.requester.csca().certificates().getLast();
            staff.approve(staff.requester
                    .csca()
                    .requestRevocation(revoked.id(), "a test", false)
                    .id());
            Files.write(
                    folder.resolve("last.crl"),
                    staff.requester.csca().crls().getLast().encoded());
        }
        // As on another machine: nothing is where it was, and the mark is lost.
        Files.move(data, folder.resolve("gone"));
        Path elsewhere = folder.resolve("new machine/data");
        Path wrong = Files.writeString(folder.resolve("wrong"), "another passphrase");
        assertThat(Cli.run("restore", backup, "--check", "--passphrase-file", wrong)
                        .err())
                .contains("passphrase is wrong");
        assertThat(Cli.json(run("restore", backup, "--check", "--json"))
                        .get("state")
                        .asString())
                .isEqualTo("UTO");
        Command.Result restored =
                Cli.runSlowly("restore", backup, "--data", elsewhere, "--passphrase-file", passphrase);
        assertThat(restored.err())
                .containsSubsequence(
                        "Checking the backup: ", "Making the database", "Loading the backup: ", "mark is not in");
        restored.succeeded();

        try (Served served = new Served(elsewhere)) {
            ChanceryClient line = served.client().as(token);
            assertThat(line.documents().sign(Staff.document(0)).sod()).isEqualTo(sod);
            assertThatThrownBy(() -> line.documents().sign(Staff.document(1))).hasMessageContaining("put back");
            staff.signIn(served);
            assertThat(officer(served, "restoration", "status").out())
                    .contains("post-quantum line's last published CRL");
            String ceremony = officer(
                            served, "restoration", "finish", "--accept-loss", "--crl", folder.resolve("last.crl"))
                    .succeeded();
            staff.approve(UUID.fromString(ceremony.strip()));
            officer(served, "restoration", "status").succeeded();

            staff.approve(staff.requester
                    .csca()
                    .requestIssuance(List.of(), List.of("classical", "post-quantum"), true)
                    .id());
            assertThat(judged(served, "classical")).containsPattern("CRL Number: *\\s+1\\b");
            assertThat(judged(served, "post-quantum"))
                    .containsPattern("CRL Number: *\\s+2\\b")
                    .containsIgnoringCase(revoked.serial());
            staff.certifySigner(1000);
            line.documents().sign(Staff.document(1));
            assertThat(staff.requester.audit().verify(List.of()).intact()).isTrue();
        }
    }

    @Tag("slow")
    @Test
    void aDataFolderThatIsCopiedBackIsNoticedAndAKilledServiceIsNot() throws Exception {
        VaultFile.createSoftware(Files.createDirectories(data.resolve("vaults")).resolve("post-quantum.vault"));
        String token;
        try (Served served = new Served(data)) {
            served.bootstrap()
                    .initialize(staff.setup(
                            List.of("csca", "signer", "pkd"),
                            List.of("post-quantum"),
                            Csca.NewKey.of("ML-DSA-44", "post-quantum"),
                            null));
            token = staff.signIn(served).facility();
            staff.certifySigner(2);
        }
        run("backup", backup, "--data", data).succeeded();
        Command.of("cp", "-a", data, folder.resolve("copy")).run().succeeded();
        try (Served served = new Served(data)) {
            served.client().as(token).documents().sign(Staff.document(1));
            served.kill();
        }
        try (Served served = new Served(data)) {
            served.client().as(token).documents().sign(Staff.document(2));
            Files.write(
                    folder.resolve("last.crl"),
                    staff.signIn(served)
                            .requester
                            .csca()
                            .issueCrl("post-quantum")
                            .encoded());
        }
        Files.move(data, folder.resolve("gone"));
        Files.move(folder.resolve("copy"), data);

        try (Served served = new Served(data)) {
            assertThatThrownBy(() -> served.client().as(token).documents().sign(Staff.document(3)))
                    .hasMessageContaining("put back");
            staff.signIn(served);
            assertThat(officer(served, "restoration", "finish").err()).contains("mark knows of CRL 1");
            String ceremony = officer(served, "restoration", "finish", "--crl", folder.resolve("last.crl"))
                    .succeeded();
            staff.approve(UUID.fromString(ceremony.strip()));
            staff.approve(staff.requester
                    .csca()
                    .requestIssuance(List.of(), List.of("post-quantum"), true)
                    .id());
            assertThat(judged(served, "post-quantum")).containsPattern("CRL Number: *\\s+2\\b");
        }
    }

    private Command.Result run(Object... words) {
        return Cli.run(Stream.concat(Stream.of(words), Stream.of("--passphrase-file", passphrase))
                .toArray());
    }

    private Command.Result officer(Served served, Object... words) throws IOException {
        Path token = Files.writeString(folder.resolve("token"), staff.token);
        return Cli.run(Stream.concat(Stream.of(words), Stream.of("--server", served.url, "--token-file", token))
                .toArray());
    }

    /** OpenSSL's reading of a line's published CRL, which it has verified under the published root. */
    private String judged(Served served, String line) throws IOException {
        Path root = download(served, "csca/" + line + ".cer");
        Path pem = Files.writeString(
                folder.resolve("root.pem"), OpenSsl.run("x509", "-in", root).succeeded());
        Command.Result judged =
                OpenSsl.run("crl", "-in", download(served, "crls/" + line + ".crl"), "-CAfile", pem, "-noout", "-text");
        assertThat(judged.err()).contains("verify OK");
        return judged.succeeded();
    }

    private Path download(Served served, String name) throws IOException {
        try (InputStream in =
                URI.create(served.url + "/published/" + name).toURL().openStream()) {
            return Files.write(Files.createTempFile(folder, "published", ".der"), in.readAllBytes());
        }
    }
}

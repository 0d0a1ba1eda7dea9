package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Csca;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Slapd;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The PKD desk's day, at the command line. */
@Tag("slow")
class PkdCommandTest {
    private final Path folder = Installed.scratch("pkd");
    private final Staff staff = new Staff();
    private Served served;

    private Result run(Object... command) {
        Stream<Object> connection = Stream.of("--server", served.url, "--token-file", folder.resolve("token"));
        return Cli.run(Stream.concat(Arrays.stream(command), connection).toArray());
    }

    private String ok(Object... command) {
        return run(command).succeeded().strip();
    }

    private void approved(Object... request) throws InterruptedException {
        staff.approve(UUID.fromString(ok(request)));
    }

    @Test
    void officersDeclareADeviationAndItReachesTheDirectory() throws IOException, InterruptedException {
        Tokens.provision(folder.resolve("data/vaults"));
        try (var service = new Served(folder.resolve("data"));
                var slapd = new Slapd(folder.resolve("slapd"))) {
            served = service;
            served.bootstrap()
                    .initialize(staff.setup(
                            List.of("csca", "pkd"),
                            List.of("classical"),
                            Csca.NewKey.of("ECDSA-P256", "classical"),
                            null));
            Secrets.write(folder.resolve("token"), staff.signIn(served).token);

            declareADeviation();
            approved("pkd", "rotation", "start", "--algorithm", "ECDSA-P256", "--vault", "classical", "--stock", 1);
            assertThat(ok("pkd", "rotation", "list")).containsPattern("master-list +ECDSA-P256 +365 +1 +2 +false");
            assertThat(ok("pkd", "signers")).contains("certified", "requested");
            assertThat(run("pkd", "new-list", "--edition", "classical").err()).contains("conformant or complete");
            assertThat(run("pkd", "new-list", "--except", "DE").err()).contains("trusted");

            exportAndAnalyse();
            publishTo(slapd);
        }
    }

    private void declareADeviation() throws IOException, InterruptedException {
        approved(
                "csca",
                "certify",
                ok("pkd", "create-signer", "--deviations", "--algorithm", "ECDSA-P256", "--vault", "classical"));
        Path numbers = Files.writeString(folder.resolve("numbers"), "\uFEFFspecimen1\r\n\r\nSPECIMEN2<\r\n");
        Path faulty = Files.writeString(folder.resolve("faulty"), "SPECIMEN1\nSPECIMEN2,SPECIMEN3\n");
        Path list = folder.resolve("list.dl");

        assertThat(run("pkd", "deviation", "add", "chip", "--numbers", faulty).err())
                .contains("line 2")
                .doesNotContain("SPECIMEN");
        approved(
                "pkd",
                "deviation",
                "add",
                "mrz-wrong-data",
                "--part",
                "sex",
                "--numbers",
                numbers,
                "--from",
                "2026-03-01",
                "--to",
                "2026-03-05");
        ok("pkd", "export", list, "--deviations");

        assertThat(ok("pkd", "deviation", "list")).containsPattern("mrz-wrong-data +sex +- +2026-03-01 +2026-03-05 +2");
        assertThat(Cli.run("inspect", list).succeeded())
                .contains("2 listed documents", "the MRZ holds wrong data (sex)");
        assertThat(Cli.json(Cli.run("lint", list, "--json")).get("findings")).isEmpty();
    }

    private void exportAndAnalyse() {
        Path ldif = folder.resolve("ours.ldif");
        ok("pkd", "ldif", ldif);
        ok("pkd", "upload-package", folder.resolve("upload.zip"));

        assertThat(Cli.json(Cli.run("inspect", ldif, "--json"))
                        .get("deviationLists")
                        .asInt())
                .isEqualTo(1);
        assertThat(ok("pkd", "analysis", "--format", "csv")).contains("role,self-signed,1,");
        assertThat(Cli.json(run("pkd", "analysis", "--scope", "own", "--json"))
                        .get("certificates")
                        .asInt())
                .isEqualTo(2);
    }

    private void publishTo(Slapd slapd) throws IOException {
        Path password = Files.writeString(folder.resolve("password"), Slapd.PASSWORD + "\n");
        ok(
                "pkd",
                "directory",
                "set",
                "borders",
                "--url",
                slapd.url(),
                "--bind-dn",
                Slapd.ADMINISTRATOR,
                "--bind-password-file",
                password,
                "--tls-trust",
                slapd.certificate());
        // The limit guards against a hang; it measures nothing.
        for (int poll = 0; poll < 600 && ok("pkd", "directory", "list").contains("behind"); poll++) {
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }

        assertThat(slapd.search("(objectClass=pkdDeviationList)", "dn")).contains("o=dl,c=UT,dc=data,dc=download");
        assertThat(served.log).content().doesNotContain(Slapd.PASSWORD);
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The PKD desk's day at the command line, with real states' files. */
class PkdDeskTest {
    private final Path folder = Installed.scratch("desk");
    private final List<Object> connection = new ArrayList<>();

    @Test
    void twoListsAreComparedWithNoServer() {
        Result result = Cli.run("diff", list("de-2026-01-08"), list("de-2026-05-28"), "--at", "2026-06-01");

        assertThat(result.succeeded()).contains("25 added, 18 removed, 563 in both", "newly linked ", "expiring ");
    }

    @Test
    void verifyTakesACountrysPolicyFromADate() throws IOException {
        Path document = specimen();

        assertThat(verify(document, "--post-quantum-from", "DE=2012-01-02").status())
                .isZero();
        assertThat(verify(document, "--post-quantum-from", "D=2012-01-01").out())
                .contains("for DE since 2012-01-01");
        assertThat(verify(document, "--post-quantum-from", "2012-01-01").err()).contains("such as UT=2035-01-01");
        assertThat(verify(document, "--deviations", csca()).err()).contains("it holds no deviation list");
    }

    @Tag("slow")
    @Test
    void theServiceGivesTheAnswerThatVerifyGivesFromFiles() throws Exception {
        Path watched = Files.createDirectory(folder.resolve("inbox"));
        Files.copy(list("ch-2018-10-05"), watched.resolve("swiss.ml"));
        Files.createDirectories(folder.resolve("vaults/keys"));
        Files.writeString(
                folder.resolve("vaults/soft.vault"), "type = software\nfolder = keys\npassphrase-env = PHRASE\n");
        try (var served = new Served(
                folder.resolve("data"),
                Map.of("PHRASE", "a test vault's passphrase"),
                "--vaults",
                folder.resolve("vaults").toString(),
                "--watch",
                watched.toString())) {
            var staff = new Staff();
            served.bootstrap().initialize(staff.setup(List.of("pkd"), List.of("soft"), null, null));
            Path token = Files.writeString(folder.resolve("token"), staff.signIn(served).token);
            connection.addAll(List.of("--server", served.url, "--token-file", token));

            Result imported =
                    desk("import", csca(), PublicData.path("README.md"), PublicData.path("crls/de-2021-02-23.crl"));
            assertThat(imported.status()).isEqualTo(2);
            assertThat(imported.err()).contains("README.md: it is not a certificate");
            assertThat(imported.out()).contains("csca.cer: imported", "not-counted: no key in the store");
            String fingerprint = Certificate.read(Files.readAllBytes(csca())).fingerprint();
            staff.approve(UUID.fromString(
                    desk("trust", "confirm", fingerprint).succeeded().strip()));
            staff.approve(UUID.fromString(desk("trust", "require-post-quantum", "DE", "--from", "2012-01-01")
                    .succeeded()
                    .strip()));

            Path document = specimen();
            assertThat(Cli.json(desk("trust", "verify", document, "--at", "2012-01-01", "--json")))
                    .isEqualTo(Cli.json(verify(document, "--post-quantum-from", "DE=2012-01-01", "--json")));
            assertThat(desk("trust", "show", fingerprint).succeeded())
                    .contains("confirmed by officer-0 and officer-1", "csca.cer, imported by");
            assertThat(desk("trust", "list", "--country", "de", "--status", "trusted")
                            .succeeded())
                    .contains(fingerprint);
            assertThat(desk("trust", "freshness").succeeded()).contains("missing");
            assertThat(desk("trust", "diff", list("ua-2018-09-27")).succeeded()).contains("1 added, 1 removed");
            assertThat(desk("import", "--dry-run", list("ua-2018-09-27")).succeeded())
                    .contains("not stored", "does not chain");
            assertThat(desk("store", "certificates", "--country", "DE").succeeded())
                    .contains(fingerprint);
            desk("store", "save", fingerprint, folder.resolve("saved.cer")).succeeded();
            assertThat(folder.resolve("saved.cer")).hasSameBinaryContentAs(csca());

            String source = desk("crl-source", "add", served.url + "/health/live")
                    .succeeded()
                    .strip();
            assertThat(desk("crl-source", "fetch", source).out()).contains("not a CRL");
            for (int poll = 0; poll < 600 && Files.exists(watched.resolve("swiss.ml")); poll++) {
                Thread.sleep(100);
            }
            assertThat(desk("store", "imports").succeeded()).contains("watched-folder", "swiss.ml");
            assertThat(desk("store", "lists").succeeded()).contains("CH");
        }
    }

    @Tag("slow")
    @Test
    void theStoresBenchmarksStandBesideTheirLimits() {
        Result result = Installed.chancery(
                        "bench",
                        "import-master-list",
                        "import-ldif",
                        "passive-authentication",
                        "--list",
                        list("ua-2018-09-27"),
                        "--certificates",
                        50,
                        "--json")
                .run();
        result.succeeded();

        assertThat(Cli.json(result).get("results"))
                .hasSize(3)
                .allMatch(each -> each.get("ratio").asDouble() > 0);
    }

    private Result desk(Object... arguments) {
        return Cli.run(Stream.concat(Stream.of(arguments), connection.stream()).toArray());
    }

    private static Result verify(Path document, Object... options) {
        return Cli.run(Stream.concat(
                        Stream.of("verify", document, "--trust", csca(), "--at", "2012-01-01"), Stream.of(options))
                .toArray());
    }

    private Path specimen() throws IOException {
        Path document = Files.createDirectory(folder.resolve("document"));
        for (String file : List.of("etsi-2011/EF.SOD.bin", "bsi-2008/DG1.bin", "bsi-2008/DG2.bin")) {
            Path source = PublicData.path("sod/" + file);
            Files.copy(source, document.resolve(source.getFileName()));
        }
        return document;
    }

    private static Path csca() {
        return PublicData.path("sod/etsi-2011/csca.cer");
    }

    private static Path list(String name) {
        return PublicData.path("masterlists/" + name + ".ml");
    }
}

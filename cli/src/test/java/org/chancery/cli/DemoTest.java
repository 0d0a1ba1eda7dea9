package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.cli.Installed.chancery;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SODFile;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG11File;
import org.jmrtd.lds.icao.DG14File;
import org.jmrtd.lds.icao.DG1File;
import org.jmrtd.lds.icao.DG2File;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DemoTest {
    private static final Path OUT = Installed.scratch("demo");
    private static Result demo;

    @BeforeAll
    static void runTheDemo() {
        demo = chancery("demo", "--vault", "pkcs11", "--out", OUT).run();
        demo.succeeded();
    }

    @Test
    void itEndsWithWhatItMadeAndHowToServeIt() {
        assertThat(summary(OUT)).isEqualTo("25 25 post-quantum pkcs11");
        assertThat(demo.out())
                .contains("ML-DSA-87", "standard", "25 of 25", "serve --data " + OUT.resolve("installation"));
        assertThat(demo.err()).doesNotContain("WARN", "ERROR", "SPECIMEN");
    }

    @Test
    void openSslAcceptsEverythingThatItMade() throws IOException {
        var judge = new Judge(OUT);

        judge.acceptsAll("post-quantum");

        assertThat(Stream.of("csca", "links", "ds", "crl", "documents")
                        .map(folder -> OUT.resolve(folder).toFile().list().length))
                .containsExactly(2, 1, 1, 2, 25);
        assertThat(Cli.json(Cli.run("inspect", OUT.resolve("masterlist.ml"), "--json"))
                        .get("certificates")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void jmrtdParsesEveryChipsFiles() throws Exception {
        for (Path folder : new Judge(OUT).files("documents")) {
            var sod = new SODFile(open(folder, "EF.SOD"));
            assertThat(sod.getLDSVersion()).isEqualTo("0108");
            assertThat(new COMFile(open(folder, "EF.COM")).getLDSVersion()).isEqualTo("1.8");
            assertThat(sod.getDataGroupHashes()).containsOnlyKeys(1, 2, 11, 14);
            for (int group : sod.getDataGroupHashes().keySet()) {
                byte[] hash = MessageDigest.getInstance(sod.getDigestAlgorithm())
                        .digest(open(folder, "DG" + group).readAllBytes());
                assertThat(sod.getDataGroupHashes().get(group)).isEqualTo(hash);
            }
            assertThat(new DG1File(open(folder, "DG1")).getMRZInfo().getDocumentNumber())
                    .isEqualTo(folder.getFileName().toString());
            assertThat(new DG2File(open(folder, "DG2")).getSubRecords()).hasSize(1);
            assertThat(new DG11File(open(folder, "DG11")).getNameOfHolder()).containsPattern("(?iu)sp.cimen|образец");
            assertThat(new DG14File(open(folder, "DG14")).getSecurityInfos())
                    .hasAtLeastOneElementOfType(PACEInfo.class)
                    .containsAll(new CardAccessFile(open(folder, "EF.CardAccess")).getSecurityInfos());
        }
    }

    @Test
    void nothingThatItMadeHasALintError() throws IOException {
        try (Stream<Path> files = Files.walk(OUT, 3)) {
            assertThat(files.filter(file -> file.toString().matches(".*(\\.cer|\\.crl|\\.ml|1/EF.SOD.bin)")))
                    .hasSizeGreaterThan(8)
                    .allSatisfy(file -> Cli.run("lint", file).succeeded());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DG1.bin, 20, DG1",
        "DG2.bin, 900, DG2",
        "DG14.bin, -1, DG14",
        "EF.SOD.bin, -10, signature",
        "EF.SOD.bin, 5000, certificate",
    })
    void oneFlippedByteFailsWithTheReason(String name, int offset, String reason, @TempDir Path folder)
            throws IOException {
        DocumentFolder.write(folder, DocumentFolder.read(OUT.resolve("documents/SP0000001")));
        verify(folder).succeeded();
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        bytes[Math.floorMod(offset, bytes.length)] ^= 1;
        Files.write(folder.resolve(name), bytes);

        Result result = verify(folder);

        assertThat(result.status()).isOne();
        assertThat(Cli.json(result).get("reasons").toString()).contains(reason);
    }

    @Test
    void theClassicalModeHasNoMigrationAndTakesAUsersOwnBatch() throws IOException {
        Path out = Installed.scratch("classical");
        LocalDate expiry = LocalDate.now(ZoneOffset.UTC).plusYears(10);
        Path batch = Files.writeString(
                Installed.scratch("batch").resolve("holders.csv"), """
                document_number;surname;given_names;nationality;date_of_birth;sex;date_of_expiry;portrait
                L898902C3;Specimen;Åsa;UTO;1974-08-12;F;%1$s;%2$s/icao-specimen.jp2
                L898902C4;Specimen;Ömer;D;1964-08-12;M;%1$s;%2$s/icao-specimen.jpg
                L898902C5;Specimen;Zoë;UTO;1984-08-12;X;%1$s;%2$s/bsi-mustermann.jp2
                """.formatted(expiry, PublicData.path("portraits")));

        chancery(
                        "demo",
                        "--mode",
                        "classical",
                        "--csca",
                        "ecdsa-brainpoolp384r1",
                        "--ds",
                        "ECDSA-P256",
                        "--batch",
                        batch,
                        "--out",
                        out)
                .run()
                .succeeded();

        assertThat(summary(out)).isEqualTo("3 3 classical pkcs11");
        assertThat(out.resolve("links")).isEmptyDirectory();
        new Judge(out).acceptsEachSignature("-sha384");
        assertThat(Files.readAllBytes(out.resolve("documents/L898902C3/DG2.bin")))
                .endsWith(PublicData.bytes("portraits/icao-specimen.jp2"));
        assertThat(Cli.run(
                                "verify",
                                out.resolve("documents/L898902C3"),
                                "--trust",
                                out.resolve("masterlist.ml"),
                                "--require",
                                "post-quantum")
                        .status())
                .isOne();
    }

    @Test
    void withoutTokensItSaysWhyAndGoesOnInSoftwareUnlessTokensAreDemanded(@TempDir Path homeWithoutTokens) {
        Path out = Installed.scratch("software");

        Result demanded = chancery("demo", "--vault", "pkcs11", "--out", out)
                .with("TEST_HOME", homeWithoutTokens)
                .run();
        assertThat(demanded.status()).isEqualTo(2);
        assertThat(demanded.err()).contains("hsm-config/provision");
        assertThat(out).isEmptyDirectory();

        Result fallen = chancery("demo", "--documents", 1, "--out", out, "--json")
                .with("TEST_HOME", homeWithoutTokens)
                .run();
        assertThat(fallen.err()).contains("SOFTWARE VAULT", "hsm-config/provision");
        assertThat(Cli.json(fallen).get("vault").asString()).isEqualTo("software");
        assertThat(summary(out)).isEqualTo("1 1 post-quantum software");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --ds Dilithium2                   | Unknown algorithm 'Dilithium2'
            --mode classical --csca ML-DSA-87 | does not go with --mode classical
            --mode quantum                    | there is no mode
            --documents 0                     | --documents must be
            --batch absent.csv                | absent.csv: no such file
            """)
    void badOptionsAreRefusedBeforeAnythingIsMade(String options, String message, @TempDir Path folder) {
        Result result =
                Cli.run(Stream.concat(Stream.of("demo", "--out", folder.resolve("out")), Stream.of(options.split(" ")))
                        .toArray());

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderInUseIsLeftAlone() {
        assertThat(Cli.run("demo", "--out", OUT).err()).contains("is not empty");
        assertThat(OUT.resolve("summary.json")).exists();
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "RSA-PSS-4096, RSA-PSS-3072, classical",
        "RSA-PKCS1-3072, ML-DSA-65, classical",
        "ML-DSA-65, RSA-PKCS1-2048, post-quantum",
    })
    void otherPairingsPassToo(String csca, String ds, String line) throws IOException {
        Path out = Installed.scratch("pairing");

        chancery("demo", "--csca", csca, "--ds", ds, "--documents", 2, "--vault", "pkcs11", "--out", out)
                .run()
                .succeeded();

        assertThat(summary(out))
                .isEqualTo(
                        csca.startsWith("RSA") && ds.startsWith("RSA")
                                ? "2 2 classical pkcs11"
                                : "2 2 post-quantum pkcs11");
        new Judge(out).acceptsAll(line);
    }

    @Test
    void hybrid2PutsASecondFileOnEachChip() throws IOException {
        Path passport = hybrid("hybrid-2");

        Files.delete(passport.resolve("EF.SOD2.bin"));

        assertThat(Cli.run("verify", passport, "--trust", passport.resolve("../../masterlist.ml"))
                        .out())
                .contains("stripped");
    }

    @Tag("slow")
    @Test
    void hybrid1PutsTwoSignersIntoEachEfSod() throws IOException {
        Path passport = hybrid("hybrid-1");

        assertThat(passport.resolve("EF.SOD2.bin")).doesNotExist();
        assertThat(Cli.json(Cli.run("inspect", passport.resolve("EF.SOD.bin"), "--json"))
                        .get("signers")
                        .asInt())
                .isEqualTo(2);
    }

    /** Runs the demo, and returns a passport that OpenSSL and {@code verify} have accepted. */
    private static Path hybrid(String mode) throws IOException {
        Path out = Installed.scratch(mode);
        chancery(
                        "demo",
                        "--mode",
                        mode,
                        "--csca",
                        "RSA-PSS-2048",
                        "--ds",
                        "RSA-PSS-2048",
                        "--documents",
                        2,
                        "--vault",
                        "pkcs11",
                        "--out",
                        out)
                .run()
                .succeeded();
        Path passport = out.resolve("documents/SP0000001");

        assertThat(summary(out)).isEqualTo("2 2 " + mode + " pkcs11");
        new Judge(out).acceptsHybrid(passport);
        Cli.run("verify", passport, "--trust", out.resolve("masterlist.ml"), "--require", "post-quantum")
                .succeeded();
        return passport;
    }

    private static Result verify(Path folder) {
        return Cli.run(
                "verify",
                folder,
                "--trust",
                OUT.resolve("masterlist.ml"),
                "--crl",
                OUT.resolve("crl/post-quantum.crl"),
                "--require",
                "post-quantum",
                "--json");
    }

    private static String summary(Path out) {
        JsonNode summary = JsonMapper.shared().readTree(out.resolve("summary.json"));
        return Stream.of("documents", "verified", "mode", "vault")
                .map(field -> summary.get(field).asString())
                .collect(Collectors.joining(" "));
    }

    private static InputStream open(Path folder, String file) throws IOException {
        return new ByteArrayInputStream(Files.readAllBytes(folder.resolve(file + ".bin")));
    }
}

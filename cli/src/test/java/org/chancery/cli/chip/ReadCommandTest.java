package org.chancery.cli.chip;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.chip.TransportKey;
import org.chancery.agent.pcsc.PcscEncoder;
import org.chancery.agent.pcsc.PcscReader;
import org.chancery.cli.Cli;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.PersonalDetails;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.chancery.testkit.VirtualReaders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code emulate} and {@code read}, with a real pcscd between them. Each test has a reader to itself. */
@ExtendWith(VirtualReaders.class)
class ReadCommandTest {
    private static final String FIRST_LINE = "PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<";
    private static final String SECOND_LINE = "L898902C36UTO7408122F3404159ZE184226B<<<<<16";
    private static final Mrz SPECIMEN = Mrz.parse(FIRST_LINE + SECOND_LINE);

    @Test
    void aPassportIsReadWithItsMrzOrItsCanAndSaved(@TempDir Path folder) throws IOException {
        DocumentFiles files = issue(folder);
        Path trust = folder.resolve("csca.cer");
        Path saved = folder.resolve("saved");
        var _ = emulate(0, "document", folder, "--can", "123456", "--bac");

        assertThat(read(0, "--mrz", FIRST_LINE + "\n" + SECOND_LINE, "--trust", trust, "--out", saved)
                        .succeeded())
                .contains("Opened with the MRZ under PACE", "ERIKSSON", "Эрикссон, Анна Мария", "413 x 531 pixels")
                .contains("DG2 matches its hash", "DS signs with ML-DSA-44", "APDUs", "\nVALID at");
        assertThat(DocumentFolder.read(saved)).isEqualTo(files);
        assertThat(Files.getPosixFilePermissions(saved)).isEqualTo(PosixFilePermissions.fromString("rwx------"));

        JsonNode byCan = Cli.json(read(0, "--can", "123456", "--trust", trust, "--block", 8000, "--json"));
        JsonNode byBac = Cli.json(read(0, "--mrz", SECOND_LINE, "--trust", trust, "--access", "bac", "--json"));
        JsonNode verified = Cli.json(Cli.run("verify", saved, "--trust", trust, "--json"));
        assertThat(List.of(byCan, byBac)).allSatisfy(report -> {
            assertThat(report.get("valid").asBoolean()).isTrue();
            assertThat(report.at("/holder/documentNumber").asString()).isEqualTo("L898902C3");
            assertThat(report.at("/authentication/steps")).isEqualTo(verified.get("steps"));
        });
        assertThat(byCan.at("/access/password").asString()).isEqualTo("CAN");
        assertThat(byBac.at("/access/protocol").asString()).isEqualTo("BAC");
        assertThat(byCan.at("/total/apdus").asInt())
                .isLessThan(byBac.at("/total/apdus").asInt() / 3);

        Result otherName = read(0, "--mrz", SPECIMEN.text().replace("ANNA", "ANNE"));
        assertThat(otherName.status()).isOne();
        assertThat(otherName.out()).contains("NOT VALID", "issuer unknown");
        assertThat(otherName.err()).contains("differs from the one in DG1");

        assertUnusable("did not open with the CAN", read(0, "--can", "654321", "--out", folder.resolve("none")));
        assertThat(folder.resolve("none")).doesNotExist();
    }

    @Test
    void whatCannotWorkIsSaidWithoutQuotingTheDocument(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("other"));

        assertUnusable("no card came to", read(1, "--can", "123456", "--wait", 0));
        assertUnusable("check digit", read(1, "--mrz", SECOND_LINE.replace("L898902", "L8989O2")));
        assertUnusable("not 43", read(1, "--mrz", SECOND_LINE.substring(1)));
        assertUnusable("only one of", read(1, "--mrz", SECOND_LINE, "--can", "123456"));
        assertUnusable("go together", read(1, "--number", "L898902C3"));
        assertUnusable("--birth takes", read(1, "--number", "L898902C3", "--birth", "12/08/74", "--expiry", "340415"));
        assertUnusable("digits only", read(1, "--can", "L898902"));
        assertUnusable("no terminal", read(1));
        assertUnusable("no such file", read(1, "--mrz-file", folder.resolve("absent")));
        assertUnusable("is not empty", read(1, "--can", "123456", "--out", folder));
        assertUnusable("a block is", read(1, "--can", "123456", "--block", 9000));
        assertUnusable("The readers are", Cli.run("read", "--can", "123456", "--reader", "acme"));
        assertUnusable("no vpcd reader listens on port 35970", Cli.run("emulate", "blanks", "--port", 35_970));
        assertUnusable("there is no fault 'jam'", Cli.run("emulate", "blanks", "--faults", "jam=1%"));
        assertUnusable("not a virtual chip", Cli.run("emulate", "chip", folder.resolve("other")));
    }

    /** Germany's reference data: BAC only, a state code with fillers, and fingerprints. */
    @Test
    @Tag("slow")
    void aForeignSpecimenIsReadUnderBac(@TempDir Path folder) throws IOException {
        Path specimen = PublicData.path("sod/bsi-tr03105-5");
        Mrz mrz = Lds.mrz(PublicData.bytes("sod/bsi-tr03105-5/DG1.bin"));
        Path typed = Files.writeString(folder.resolve("mrz.txt"), "\uFEFF" + String.join("\r\n", mrz.lines()));
        var _ = emulate(2, "document", specimen);

        Result run = read(2, "--mrz-file", typed);

        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("under BAC", "MUSTERMANN", "DG4 matches its hash", "issuer unknown");
    }

    @Test
    @Tag("slow")
    void aBlankIsFedWrittenKeptAndReadLater(@TempDir Path folder) throws Exception {
        DocumentFiles files = issue(folder);
        Path key = Files.writeString(folder.resolve("key"), "5A".repeat(16));
        Path chips = folder.resolve("chips");
        var feeding = emulate(3, "blanks", "--count", 1, "--chips", chips, "--transport-key-file", key);
        var profile = ChipProfiles.named("generic", Optional.of(TransportKey.parse("5A".repeat(16))));
        try (Encoder encoder =
                PcscEncoder.on(List.of(PcscReader.names().get(3)), profile).getFirst()) {
            ChipChannel chip = encoder.nextChip(Duration.ofMinutes(1)).orElseThrow();
            profile.write(chip, files, AccessKeys.of(SPECIMEN));
            profile.lock(chip);
        }
        assertThat(feeding.get().succeeded()).contains("Chips fed: 1");

        try (Stream<Path> kept = Files.list(chips)) {
            var _ = emulate(3, "chip", kept.findFirst().orElseThrow());
        }

        Path trust = folder.resolve("csca.cer");
        assertThat(read(3, "--number", "l898902c3", "--birth", "1974-08-12", "--expiry", "340415", "--trust", trust)
                        .succeeded())
                .contains("ERIKSSON");
    }

    /** What never ends by itself ends with this JVM. */
    private static CompletableFuture<Result> emulate(int reader, Object... arguments) {
        Object[] words = Stream.of(Stream.of("emulate"), Stream.of(arguments), Stream.of("--port", 35_963 + reader))
                .flatMap(part -> part)
                .toArray();
        return CompletableFuture.supplyAsync(() -> Cli.run(words), Thread::startVirtualThread);
    }

    private static Result read(int reader, Object... arguments) {
        String name = Cli.json(Cli.run("read", "--list-readers", "--json"))
                .get(reader)
                .asString();
        return Cli.run(Stream.concat(Stream.of("read", "--reader", name), Stream.of(arguments))
                .toArray());
    }

    private static void assertUnusable(String message, Result run) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("L8989", "\tat ");
    }

    /** Leaves the document and {@code csca.cer} in the folder. */
    private static DocumentFiles issue(Path folder) throws IOException {
        SigningKey cscaKey = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-87"));
        SigningKey dsKey = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-44"));
        Certificate root = Csca.root(subject("CSCA", cscaKey), cscaKey.algorithm(), terms(5400, 1400))
                .check()
                .sign(cscaKey)
                .value();
        Certificate ds = new Csca(root, cscaKey.algorithm())
                .documentSigner(subject("DS", dsKey), terms(3700, 90), List.of("P"))
                .check()
                .sign(cscaKey)
                .value();
        var details = new PersonalDetails("Эрикссон", "Анна Мария", "", new BirthDate(1974, 8, 12), "");
        Portrait portrait = Portrait.of(PublicData.bytes("portraits/icao-specimen.jp2"));
        DocumentFiles groups = Lds.withCom(
                Lds.files(SPECIMEN, portrait, FaceEncoding.ISO_39794_5).with(ElementaryFile.DG11, details.encoded()));
        var sod = new DocumentSigner(ds, dsKey.algorithm())
                .securityObject(DataGroupHashes.ofFiles(Digest.SHA_512, groups.dataGroups()))
                .check()
                .sign(dsKey);
        DocumentFiles files = groups.with(ElementaryFile.SOD, sod.value().encoded());
        DocumentFolder.write(folder, files);
        Files.write(folder.resolve("csca.cer"), root.encoded());
        return files;
    }

    private static Subject subject(String name, SigningKey key) {
        return new Subject(
                new NameParts("UT", "Specimen", name).toName(),
                new Contact("csca@utopia.example", "UTO"),
                key.publicKey());
    }

    private static Terms terms(int validDays, int keyUseDays) {
        Instant start = Instant.now().truncatedTo(ChronoUnit.DAYS);
        return new Terms(
                new Interval(start, start.plus(Duration.ofDays(validDays))),
                new Interval(start, start.plus(Duration.ofDays(keyUseDays))),
                List.of(URI.create("https://pki.utopia.example/csca.crl")));
    }
}

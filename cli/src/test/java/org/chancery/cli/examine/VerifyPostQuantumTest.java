package org.chancery.cli.examine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.chancery.cli.Cli;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No published document has a CRL or a post-quantum chain, so Utopia issues one. */
class VerifyPostQuantumTest {
    private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
    private static final Mrz SPECIMEN =
            Mrz.parse("PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159ZE184226B<<<<<16");

    private final SigningKey cscaKey = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-87"));
    private final SigningKey dsKey = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-44"));
    private final Certificate root = Csca.root(subject("CSCA", cscaKey), cscaKey.algorithm(), terms(5400, 1400))
            .check()
            .sign(cscaKey)
            .value();
    private final Csca csca = new Csca(root, cscaKey.algorithm());
    private final Certificate ds = csca.documentSigner(subject("DS", dsKey), terms(3700, 90), List.of("P"))
            .check()
            .sign(cscaKey)
            .value();

    @TempDir
    Path folder;

    @BeforeEach
    void issue() throws IOException {
        DocumentFiles files = Lds.files(
                SPECIMEN, Portrait.of(PublicData.bytes("portraits/icao-specimen.jp2")), FaceEncoding.ISO_39794_5);
        var hashes = DataGroupHashes.ofFiles(Digest.SHA_512, files.dataGroups());
        byte[] sod = new DocumentSigner(ds, dsKey.algorithm())
                .securityObject(hashes)
                .check()
                .sign(dsKey)
                .value()
                .encoded();
        DocumentFolder.write(folder, files.with(ElementaryFile.SOD, sod));
        Files.write(folder.resolve("csca.cer"), root.encoded());
    }

    @Test
    void aWholePostQuantumChainMeetsTheRequirementAndShowsItsStanding() throws IOException {
        assertThat(verify(List.of()).succeeded())
                .contains("DS signs with ML-DSA-44 (standing: standard)", "CSCA signs with ML-DSA-87")
                .doesNotContain("undetermined");
    }

    @Test
    void aRevokedSignerFailsTheDocument() throws IOException {
        Result run = verify(List.of(new Crl.Entry(ds.serial(), START)));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsSubsequence("NOT VALID", "revoked");
    }

    @Test
    void inspectReadsEveryFileThatChanceryPutsOnAChip() throws IOException {
        assertThat(DocumentFolder.read(folder).present())
                .hasSize(6)
                .allSatisfy(file -> assertThat(Cli.run("inspect", folder.resolve(file.fileName()))
                                .succeeded())
                        .contains(file.toString()));
    }

    private Result verify(List<Crl.Entry> revoked) throws IOException {
        Crl crl = csca.crl(BigInteger.ONE, START, START.plus(Duration.ofDays(30)), revoked)
                .check()
                .sign(cscaKey)
                .value();
        Path file = Files.writeString(folder.resolve("csca.crl"), Pem.encode("X509 CRL", crl.encoded()));
        return Cli.run(
                "verify",
                folder,
                "--trust",
                folder.resolve("csca.cer"),
                "--crl",
                file,
                "--at",
                "2027-01-10",
                "--require",
                "post-quantum");
    }

    private static Subject subject(String name, SigningKey key) {
        return new Subject(
                new NameParts("UT", "Specimen", name).toName(),
                new Contact("csca@utopia.example", "UTO"),
                key.publicKey());
    }

    private static Terms terms(int validDays, int keyUseDays) {
        return new Terms(days(validDays), days(keyUseDays), List.of(URI.create("https://pki.utopia.example/csca.crl")));
    }

    private static Interval days(int count) {
        return new Interval(START, START.plus(Duration.ofDays(count)));
    }
}

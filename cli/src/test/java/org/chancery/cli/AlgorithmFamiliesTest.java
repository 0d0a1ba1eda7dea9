package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.cli.Installed.chancery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each family of algorithms as CSCA and as DS, through the demo and {@code verify}. {@link DemoTest} has the classical ones. */
class AlgorithmFamiliesTest {
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "SLH-DSA-SHA2-128f, SLH-DSA-SHAKE-128f, pkcs11, true",
        "MLDSA87-ECDSA-brainpoolP384r1-SHA512, MLDSA44-RSA2048-PSS-SHA256, pkcs11, false",
        "Falcon-1024, Falcon-512, software, false"
    })
    void aFamilyServesAsCscaAndAsSigner(String csca, String ds, String vault, boolean openSslHasIt) throws IOException {
        Path out = Installed.scratch("family");

        Result demo = chancery("demo", "--csca", csca, "--ds", ds, "--documents", 1, "--out", out, "--json")
                .run();

        demo.succeeded();
        assertThat(Cli.json(demo).get("vault").asString()).isEqualTo(vault);
        Path passport = out.resolve("documents/SP0000001");
        verify(passport, out).succeeded();
        for (String file : List.of(
                "masterlist.ml", "crl/post-quantum.crl", "csca/post-quantum-1.cer", "documents/SP0000001/EF.SOD.bin")) {
            Cli.run("lint", out.resolve(file)).succeeded();
            Result inspected =
                    Cli.run("inspect", out.resolve(file), "--issuer", out.resolve("masterlist.ml"), "--json");
            assertThat(Cli.json(inspected).get("signatureValid").asBoolean())
                    .as(file)
                    .isTrue();
        }
        if (openSslHasIt) {
            new Judge(out).acceptsAll("post-quantum");
        }

        byte[] sod = Files.readAllBytes(passport.resolve("EF.SOD.bin"));
        sod[sod.length - 10] ^= 1;
        Files.write(passport.resolve("EF.SOD.bin"), sod);
        assertThat(verify(passport, out).status()).isOne();
    }

    @Test
    void falconIsRefusedWhereTokensAreDemanded(@TempDir Path folder) {
        Result result = Cli.run("demo", "--ds", "falcon-512", "--vault", "pkcs11", "--out", folder.resolve("out"));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("no mechanism for Falcon-512");
        assertThat(folder).isEmptyDirectory();
    }

    private static Result verify(Path passport, Path out) {
        return Cli.run(
                "verify",
                passport,
                "--trust",
                out.resolve("masterlist.ml"),
                "--crl",
                out.resolve("crl/post-quantum.crl"),
                "--require",
                "post-quantum");
    }
}

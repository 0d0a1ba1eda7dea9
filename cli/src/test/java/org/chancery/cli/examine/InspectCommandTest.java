package org.chancery.cli.examine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.chancery.cli.Cli;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class InspectCommandTest {
    private static final Map<String, String> KINDS =
            Map.of("cert", "certificate", "pq-cert", "certificate", "pq-cms", "cms", "dg", "datagroup");

    @TempDir
    Path folder;

    /** The figures were measured with other libraries, and came with the files. */
    @Test
    void everyPublicFileIsRecognizedAndCountedAsOthersCountIt() {
        Set<Map.Entry<String, JsonNode>> records =
                JsonMapper.shared().readTree(PublicData.bytes("facts.json")).properties();
        assertThat(records).hasSizeGreaterThan(100);
        for (Map.Entry<String, JsonNode> record : records) {
            String name = record.getKey();
            if (name.startsWith("portraits/") || name.endsWith(".json")) {
                assertThat(Cli.run("inspect", PublicData.path(name)).status())
                        .as(name)
                        .isEqualTo(2);
                continue;
            }
            JsonNode found = inspect(PublicData.path(name));
            String kind = record.getValue().get("kind").asString();
            JsonNode facts = record.getValue().path("facts");
            assertThat(found.get("kind").asString()).as(name).isEqualTo(KINDS.getOrDefault(kind, kind));
            for (String count : List.of("certificates", "distinctCertificates", "countries", "entries")) {
                if (facts.has(count) && !kind.equals("pq-cms")) {
                    assertThat(found.get(count)).as(name + " " + count).isEqualTo(facts.get(count));
                }
            }
            if (name.matches("masterlists/.*|.*SOD.bin|pq/(?!.*-cms).*/ml-dsa.*")) {
                assertThat(found.get("signatureValid").asBoolean()).as(name).isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            certs/de-csca-2016.cer          |                                | true
            certs/de-link-2016.cer          |                                | null
            certs/de-link-2016.cer          | certs/de-csca-2016.cer         | null
            certs/de-link-2016.cer          | certs/de-csca-2013.cer         | true
            certs/id-link-2020.cer          | certs/id-link-2016.cer         | true
            certs/si-ds-2014.cer            | pkd/masterlists-2019.ldif      | true
            crls/gb-2021-06-22.crl          |                                | null
            crls/gb-2021-06-22.crl          | masterlists/de-2026-05-28.ml   | true
            crls/cn-hongkong-2021-05-11.crl | masterlists/de-2026-05-28.ml   | true
            crls/ca-2021-07-08.crl          | masterlists/de-2026-05-28.ml   | true
            pq/ietf-lamps/ml-dsa-65-cms.pem |                                | null
            pq/ietf-lamps/ml-dsa-65-cms.pem | pq/ietf-lamps/ml-dsa-65.pem    | true
            pkd/masterlists-2019.ldif       |                                | true
            pkd/nonconformant-ds-excerpt.ldif |                              | null
            pkd/nonconformant-ds-excerpt.ldif | masterlists/icao-2025-04-01.ml | true
            sod/bsi-2008/DG1.bin            |                                | null
            """)
    void aSignatureIsCheckedWhereTheKeyIsAtHand(String name, String issuer, String valid) {
        JsonNode found = issuer == null
                ? inspect(PublicData.path(name))
                : inspect(PublicData.path(name), PublicData.path(issuer));

        assertThat(found.get("signatureValid"))
                .as(found.get("signature").asString())
                .hasToString(valid);
    }

    @Test
    void aDownloadCountsTheMembersOfAllItsLists() {
        JsonNode found = inspect(PublicData.path("pkd/masterlists-2019.ldif"));

        assertThat(found.get("masterLists").asInt()).isEqualTo(9);
        assertThat(found.get("certificates").asInt()).isEqualTo(207 + 83 + 7 + 378 + 7 + 1 + 107 + 2 + 377);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pq/openssl/slh-dsa-sha2-128s.cer", "pq/bouncycastle/mldsa65-ecdsa-p256-sha512.p7m"})
    void anotherVendorsPostQuantumSignatureIsValidAndAheadOfIcao(String name) {
        JsonNode found = inspect(PublicData.path(name));

        assertThat(found.get("signatureValid").asBoolean()).isTrue();
        assertThat(found.get("standing").asString()).isEqualTo("standard");
    }

    @Test
    void anUnknownAlgorithmIsNeitherGoodNorForged(@TempDir Path scratch) throws IOException {
        HexFormat hex = HexFormat.of();
        String known = hex.formatHex(PublicData.bytes("pq/openssl/slh-dsa-sha2-128s.cer"));
        byte[] unknown = hex.parseHex(known.replace("608648016503040314", "60864801650304037f"));

        JsonNode found = inspect(Files.write(scratch.resolve("unknown.cer"), unknown));

        assertThat(found.get("signatureValid").isNull()).isTrue();
        assertThat(found.get("signature").asString()).contains("not supported");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "certs/de-csca-2016.cer",
                "certs/de-link-2016.cer",
                "pq/openssl/ml-dsa-65.cer",
                "pq/bouncycastle/ml-dsa-44.cer",
                "masterlists/ch-2018-10-05.ml",
                "sod/bsi-tr03105-5/EF.SOD.bin"
            })
    void aFlippedByteInASignatureIsInvalid(String name) throws IOException {
        byte[] forged = PublicData.bytes(name);
        forged[forged.length - 20] ^= 1;

        Result run = Cli.run(
                "inspect",
                Files.write(folder.resolve("forged"), forged),
                "--issuer",
                PublicData.path("certs/de-csca-2013.cer"),
                "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(Cli.json(run).get("signatureValid")).hasToString("false");
    }

    @Test
    void anIssuerFileAlsoJudgesTheSignersCertificate() {
        Path list = PublicData.path("masterlists/nl-2026-07-23.ml");

        assertThat(inspect(list, PublicData.path("certs/nl-csca.cer")).get("signerCertificateValid"))
                .hasToString("true");
        assertThat(inspect(list, PublicData.path("certs/de-csca-07.cer")).has("signerCertificateValid"))
                .isFalse();
    }

    @Test
    void aRequestAndADeviationListByOpenSslAreRecognized() throws IOException {
        Path key = folder.resolve("key");
        Path request = folder.resolve("request");
        Path signer = folder.resolve("signer");
        Path list = folder.resolve("list");
        Path content = Files.write(folder.resolve("content"), HexFormat.of().parseHex("300b0201003106300430003100"));
        OpenSsl.run("req", "-newkey", "ML-DSA-44", "-noenc", "-subj", "/C=UT/CN=DLS", "-keyout", key, "-out", request)
                .succeeded();
        OpenSsl.run("x509", "-req", "-in", request, "-key", key, "-out", signer).succeeded();
        OpenSsl.run(
                        "cms",
                        "-sign",
                        "-binary",
                        "-nodetach",
                        "-stream",
                        "-md",
                        "sha512",
                        "-econtent_type",
                        "2.23.136.1.1.7",
                        "-in",
                        content,
                        "-signer",
                        signer,
                        "-inkey",
                        key,
                        "-outform",
                        "DER",
                        "-out",
                        list)
                .succeeded();

        assertThat(inspect(request).toString())
                .contains("\"kind\":\"csr\",\"signatureValid\":true", "\"standing\":\"standard\"");
        assertThat(inspect(list).toString())
                .contains("\"kind\":\"deviationlist\",\"signatureValid\":true", "\"deviations\":1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sod/bsi-tr03105-5/EF.SOD.bin    | Data groups 1 2 3 4 14
            sod/bsi-tr03105-5/EF.SOD.bin    | Signature algorithm RSA-PSS with SHA-256 Standing icao
            sod/bsi-2008/EF.SOD.bin         | Signature algorithm ECDSA with SHA-1 Standing none
            sod/bsi-2008/EF.COM.bin         | Data groups 1 2 3 14
            sod/bsi-2008/DG1.bin            | Surname MUSTERMANN
            sod/bsi-2008/DG2.bin            | ISO/IEC 19794-5, JPEG 2000, 413 x 531
            dg2-39794-5/all-fields.bin      | ISO/IEC 39794-5, JPEG 2000, 413 x 531
            sod/bsi-tr03105-5/DG14.bin      | Chip Authentication key
            pq/openssl/ml-dsa-87.cer        | Signature algorithm ML-DSA-87 Standing standard
            certs/de-link-2016.cer          | Role CSCA link
            crls/gb-2021-06-22.crl          | and 403 more
            """)
    void peopleAreToldWhatItHolds(String name, String words) {
        assertThat(Cli.run("inspect", PublicData.path(name)).succeeded()).containsIgnoringWhitespaces(words);
    }

    @Test
    void whatCannotBeReadGetsOneLineThatNamesIt() throws IOException {
        for (Path bad : List.of(
                folder,
                folder.resolve("absent"),
                Files.createFile(folder.resolve("empty")),
                Files.writeString(folder.resolve("text"), "hello\n"))) {
            Result run = Cli.run("inspect", bad, "--json");

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).startsWith("chancery: " + bad + ": ").hasLineCount(1);
        }
    }

    private static JsonNode inspect(Path file) {
        return succeeded(Cli.run("inspect", file, "--json"));
    }

    private static JsonNode inspect(Path file, Path issuer) {
        return succeeded(Cli.run("inspect", file, "--issuer", issuer, "--json"));
    }

    private static JsonNode succeeded(Result run) {
        return JsonMapper.shared().readTree(run.succeeded());
    }
}

package org.chancery.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;
import java.util.UUID;
import org.chancery.cli.Cli;
import org.chancery.icao.signing.Notary;
import org.chancery.icao.signing.Statement;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportVerifyTest {
    private static final SigningKey KEY = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-65"));
    private static final String FINGERPRINT = Statement.keyFingerprint(KEY.publicKey());
    private static final String LINES = line(1, "encoded") + line(2, "remade") + line(2, "encoded");
    private static final String FATES = "{\"encoded\":2,\"remade\":1}";

    @TempDir
    Path folder;

    @Test
    void aReportThatBalancesIsValidUnderItsOwnKeyOnly() throws IOException {
        String report = signed(LINES, FATES, Statement.Kind.RECONCILIATION);

        assertThat(verify(report, FINGERPRINT).succeeded()).startsWith("VALID").containsPattern("encoded +2");
        assertThat(verify(report, "0".repeat(64)).out()).contains("INVALID", "another key");
    }

    @Test
    void aReportThatWasAlteredOrDoesNotAddUpIsInvalid() throws IOException {
        String report = signed(LINES, FATES, Statement.Kind.RECONCILIATION);

        invalid("not those that were signed", report.replaceFirst("encoded", "spoiled"));
        invalid("line ends", report.replace("\n", "\r\n"));
        invalid("cut short", LINES);
        invalid("follows its signature", report + line(3, "encoded"));
        invalid("not one for a report", signed(LINES, FATES, Statement.Kind.AUDIT_CHECKPOINT));
        invalid("totals", signed(LINES, "{\"encoded\":3}", Statement.Kind.RECONCILIATION));
        invalid("once for each", signed(LINES.replace("remade", "encoded"), FATES, Statement.Kind.RECONCILIATION));
    }

    @Test
    void noChangedByteGoesUnnoticed() throws IOException {
        byte[] report = signed(LINES, FATES, Statement.Kind.RECONCILIATION).getBytes(StandardCharsets.UTF_8);
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            byte[] altered = report.clone();
            // The last bytes are base64's padding and the line's end, which say nothing.
            altered[random.nextInt(round < 100 ? LINES.length() : report.length - 6)] ^=
                    (byte) (1 + random.nextInt(255));
            try {
                assertThat(ReportFile.verify(Files.write(folder.resolve("report"), altered), FINGERPRINT)
                                .valid())
                        .isFalse();
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageContaining("not a reconciliation report");
            }
        }
        assertThat(verify("document_number,surname\n", FINGERPRINT).status()).isEqualTo(2);
    }

    private void invalid(String words, String report) throws IOException {
        Result result = verify(report, FINGERPRINT);
        assertThat(result.out()).contains("INVALID", words);
        assertThat(result.status()).isOne();
    }

    private Result verify(String report, String fingerprint) throws IOException {
        return Cli.run(
                "report", "verify", Files.writeString(folder.resolve("report"), report), "--fingerprint", fingerprint);
    }

    private static String line(int position, String fate) {
        return "{\"entry\":{\"position\":%d,\"fate\":\"%s\",\"chipsLost\":0,\"sodSha256\":\"00\"}}\n"
                .formatted(position, fate);
    }

    private static String signed(String lines, String fates, Statement.Kind kind) {
        String summary = """
                {"batch": "%s", "state": "UTO", "purpose": "test", "facility": "works", "receivedAt": "2027-01-01T00:00:00Z",
                 "reportedAt": "2027-01-02T00:00:00Z", "ended": true, "documents": 2, "signed": 3, "chipsLost": 0,
                 "skipped": 0, "fates": %s, "sha256": "%s"}
                """.formatted(
                        new UUID(1, 1),
                        fates,
                        HexFormat.of().formatHex(Digest.SHA_256.hash(lines.getBytes(StandardCharsets.UTF_8))));
        Statement statement = new Notary(KEY.publicKey(), KEY.algorithm())
                .statement(kind, summary.getBytes(StandardCharsets.UTF_8))
                .check()
                .sign(KEY)
                .value();
        return lines + "{\"statement\":\"" + Base64.getEncoder().encodeToString(statement.encoded()) + "\"}\n";
    }
}

package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.service.Contract.Operation;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problems;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.transaction.TransactionSystemException;

class LimitsTest {
    private static final String JSON = "Content-Type: application/json";
    private static final String FORM = "application/x-www-form-urlencoded";

    private final Office office = Office.shared();
    private final Http officer = office.http(office.officerToken);

    @Test
    void aBodyThatSaysItIsTooLargeIsRefusedUnreadOnEveryRouteThatTakesJson() throws IOException {
        for (Operation operation : Contract.operations()) {
            if (operation.spec().at("/requestBody/content").has("application/json")) {
                String token = operation.roles().stream()
                        .findAny()
                        .map(Staff.shared()::token)
                        .orElse(null);
                int most = token == null ? 128 << 10 : Json.MAX_BYTES;
                try (var wire = new Wire(office)) {
                    wire.begin(
                            operation.method() + " " + operation.samplePath(),
                            token,
                            JSON,
                            "Expect: 100-continue",
                            "Content-Length: " + (most + 1));
                    assertThat(wire.head()).as("%s", operation).startsWith("HTTP/1.1 413");
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/sessions, application/json, false, 131073",
        "/console/sign-in, " + FORM + ", false, 131073",
        "/console/sign-in, multipart/form-data; boundary=b, false, 131073",
        "/api/v1/facilities, application/json, true, 16777217",
    })
    void aBodyOfNoStatedLengthIsRefusedAtTheLimitThoughItNeverEnds(String path, String type, boolean known, int bytes)
            throws IOException {
        try (var wire = new Wire(office)) {
            wire.begin(
                    "POST " + path,
                    known ? office.officerToken : null,
                    "Content-Type: " + type,
                    "Transfer-Encoding: chunked");
            wire.send(Integer.toHexString(bytes) + "\r\n" + " ".repeat(bytes) + "\r\n");

            assertThat(wire.head()).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void aFileOfMegabytesIsNoTextAndItsRoomIsGivenBack() {
        String body = "{\"file\":\"" + Base64.getEncoder().encodeToString(new byte[7 << 20]) + "\"}";

        for (int round = 0; round < 2; round++) {
            Http.Answer answer = officer.post("/api/v1/exchange/files", body);
            assertThat(answer.status()).as(answer.text()).isEqualTo(422);
            assertThat(answer.text()).doesNotContain("base64");
        }
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of("65,536 characters", "{\"fingerprints\":[\"" + "a".repeat(65_537) + "\"]}"),
                Arguments.of("200,000 values", "{\"fingerprints\":[" + "\"\",".repeat(200_000) + "\"\"]}"),
                Arguments.of("name of over 256", "{\"" + "a".repeat(257) + "\":1}"),
                Arguments.of("number of over 100", "{\"fingerprints\":[" + "9".repeat(101) + "]}"),
                Arguments.of("deeper than 16", "{\"x\":" + "[".repeat(10_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("excesses")
    void jsonPastALimitIsRefusedWithThatLimit(String words, String body) {
        Http.Answer answer = officer.post("/api/v1/trust/confirmations", body);

        assertThat(answer.json().get("detail").asString()).contains(words);
        assertThat(answer.status()).isEqualTo(413);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /api/v1/trust/distrusts     | {"reason":"half \\ud83d"}               | reason  | surrogate
            /api/v1/verifications       | {"at":"+999999999-01-01T00:00:00Z"}    | at      | a time
            /api/v1/verifications       | {"at":1700000000}                      | at      | a time
            /api/v1/verifications       | {"sod":[119,0]}                        | sod     | base64
            /api/v1/verifications       | {"sod":"no base64!"}                   | sod     | base64
            /api/v1/csca/certificates   | {"request":"AAAAAAAAAAAAAAAAAAAAAA=="} | request | UUID
            /api/v1/csca/certificates   | {"request":""}                         | request | UUID
            /api/v1/ceremonies/00000000-0000-0000-0000-000000000000/execution | {"pins":{"a\\u0000":"b"}}               | pins    | NUL
            /api/v1/store/diff?name=%00 | {}                                     | query   | NUL
            """)
    void aValueHasOneForm(String path, String body, String field, String words) {
        Http caller =
                path.endsWith("verifications") ? office.http(Staff.shared().token("inspector")) : officer;

        Http.Answer answer = caller.post(path, body);

        assertThat(answer.json().at("/errors/0/field").asString(""))
                .as(answer.text())
                .isEqualTo(field);
        assertThat(answer.json().get("detail").asString()).contains(words);
    }

    static List<List<String>> malformed() {
        return List.of(
                List.of("GET /api/v1/facilities", "X-Long: " + "a".repeat(8 << 10)),
                List.of(
                        "GET /api/v1/facilities",
                        String.join(
                                "\r\n",
                                IntStream.range(0, 101)
                                        .mapToObj(n -> "X-" + n + ": a")
                                        .toList())),
                List.of("GET /api/v1/facilities?" + "a".repeat(8 << 10), JSON),
                List.of("GET /api/v1/facilities?after=%ff", JSON),
                List.of("GET /api/v1/facilities?after=%", JSON),
                List.of("GET /api/v1/ceremonies/%00", JSON),
                List.of("GET /api/v1/ceremonies/a%2Fb", JSON),
                List.of("POST /api/v1/facilities", "Transfer-Encoding: rot13"),
                List.of("POST /api/v1/facilities", "Content-Length: -1"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("malformed")
    void whatTomcatRefusesIsAProblemToo(List<String> request) throws IOException {
        try (var wire = new Wire(office)) {
            assertThat(wire.begin(request.get(0), office.officerToken, request.get(1))
                            .head())
                    .startsWith("HTTP/1.1 400")
                    .contains("Content-Type: application/problem+json");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"08006", "08003", "40001", "53100", "57P01", "58030", "25006"})
    void aDatabaseThatFailsAtAnyStepIsAwayAndNoFaultOfTheService(String state) {
        var cause = new SQLException("for a test", state);

        assertThat(List.of(
                        new TransactionSystemException("commit", cause),
                        new UncategorizedSQLException("row", null, cause)))
                .allMatch(failure -> Problems.of(failure).body().status() == 503);
    }
}

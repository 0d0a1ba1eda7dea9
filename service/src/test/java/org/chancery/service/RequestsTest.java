package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.race;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.client.Signer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RequestsTest {
    private final Office office = Office.shared();
    private final Http officer = office.http(office.officerToken);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"name":                                  | 400 |          | not valid JSON (line 1, column 9)
            ``                                        | 400 |          | needs a JSON object
            []                                        | 400 |          | must be one JSON object
            {"name":"a"} {}                           | 400 |          | must be one JSON object
            {"name":"a","name":"b"}                   | 400 |          | not valid JSON
            {"nmae":"a"}                              | 422 | nmae     | is not a field
            {"name":7}                                | 422 | name     | must be text
            {"name":"a\\u0000"}                       | 422 | name     | without NUL
            {"name":"Print Works"}                    | 422 | name     | lower-case
            {}                                        | 422 | name     | must not be null
            """)
    void aBrokenRequestIsAProblemThatNamesTheField(String body, int status, String field, String words) {
        long before = office.count("facilities");

        Http.Answer answer = officer.post("/api/v1/facilities", body);

        assertThat(answer.status()).as(answer.text()).isEqualTo(status);
        assertThat(answer.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(answer.json().get("status").asInt()).isEqualTo(status);
        assertThat(answer.json().get("detail").asString()).contains(words);
        assertThat(answer.json().at("/errors/0/field").asString(null)).isEqualTo(field);
        assertThat(office.count("facilities")).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "line":"quantum"              | line             | one of: classical, post-quantum
            "limit":"9"                   | limit            | whole number
            "limit":1.5                   | limit            | whole number
            "limit":0                     | limit            | greater than or equal to 1
            "keyUsageDays":99999999999    | keyUsageDays     | out of range
            "documentTypes":"P"           | documentTypes    | must be an array
            "documentTypes":["P",null]    | documentTypes[1] | must not be null
            "documentTypes":["passport"]  | documentTypes[0] | must match
            """)
    void nothingIsCoerced(String member, String field, String words) {
        Http.Answer answer = officer.post("/api/v1/signer/document-signers", """
                {"facility":"x","algorithm":"ML-DSA-44","vault":"post-quantum",%s}""".formatted(member));

        assertThat(answer.json().at("/errors/0/field").asString())
                .as(answer.text())
                .isEqualTo(field);
        assertThat(answer.json().get("detail").asString()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/v1/nothing, 404",
        "PATCH, /api/v1/facilities, 405",
        "GET, /api/v1/batches/zip, 405",
        "POST, /api/v1/facilities, 415",
        "GET, /api/v1/ceremonies/seven, 422",
        "GET, /api/v1/ceremonies?limit=501, 422",
        "GET, /api/v1/ceremonies?after=x, 422",
        "GET, /published/crls/quantum.crl, 422",
        "GET, /api/docs/index.html, 404",
    })
    void aWrongAddressIsAProblemToo(String method, String path, int status) {
        Http.Answer answer = officer.send(method, path, "text/plain", "x");

        assertThat(answer.status()).as(answer.text()).isEqualTo(status);
        assertThat(answer.json().get("detail").asString()).isNotBlank();
    }

    @Test
    void aListComesInPagesThatMissNothing() {
        List<String> made =
                Stream.generate(() -> office.facility().name).limit(5).toList();
        var seen = new ArrayList<String>();

        for (String query = "?limit=2"; query != null; ) {
            JsonNode page = officer.get("/api/v1/facilities" + query).json();
            assertThat(page.get("items").size()).isBetween(1, 2);
            page.get("items").forEach(item -> seen.add(item.get("name").asString()));
            query = page.has("next") ? "?limit=2&after=" + page.get("next").asString() : null;
        }

        assertThat(seen).doesNotHaveDuplicates().containsSequence(made).hasSize((int) office.count("facilities"));
    }

    @Test
    void aRequestRepeatedAtOnceMakesOneKey() {
        Works works = office.facility();
        var wish = new Signer.NewDocumentSigner(works.name, "ML-DSA-44", "post-quantum", null, null, null, null, null);
        Signer signer = office.requester.withIdempotencyKey(works.name).signer();
        long liveKeys = office.count("vault_keys where state = 'live'");

        List<UUID> ids = race(4, () -> signer.create(wish).id());

        assertThat(ids).hasSize(4).containsOnly(signer.create(wish).id());
        assertThat(office.count("vault_keys where state = 'live'")).isEqualTo(liveKeys + 1);
        assertThat(office.count("vault_keys where state in ('intended', 'destroying')"))
                .isZero();
    }

    @Test
    void aKeyIsBoundToItsFirstRequestAndItsOwner() {
        String key = Office.unique("key-");
        office.requester.withIdempotencyKey(key).access().createFacility(key);

        invalid(
                "Idempotency-Key",
                "different request",
                () -> office.requester.withIdempotencyKey(key).access().createFacility(key + "b"));
        assertThat(office.approver
                        .withIdempotencyKey(key)
                        .access()
                        .createFacility(key + "b")
                        .name())
                .isEqualTo(key + "b");
    }

    @Test
    void aRepeatNeverShowsASecretAgain() {
        var wish = new Access.NewToken("once", office.facility().name, List.of("agent"), null);
        Access access = office.requester.withIdempotencyKey(wish.facility()).access();

        Access.CreatedToken first = access.createToken(wish);

        assertThat(first.secret()).isNotNull();
        assertThat(access.createToken(wish)).isEqualTo(new Access.CreatedToken(first.token(), null));
    }
}

package org.chancery.bench.badday;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.chancery.client.Documents;
import org.chancery.keys.Digest;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Specimen documents, numbered from {@code first}. The same order is always the same bytes, so that it can be repeated. */
record Order(int first, int documents) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();
    private static final Digest DIGEST = Digest.SHA_512;

    static byte[] hash(String number, int dataGroup) {
        return DIGEST.hash((number + "/" + dataGroup).getBytes(StandardCharsets.US_ASCII));
    }

    /** Its idempotency key. */
    String key() {
        return "order-" + first;
    }

    String number(int position) {
        return "T" + (first + position - 1);
    }

    Documents.Hashed document(int position) {
        String number = number(position);
        return new Documents.Hashed(
                number, "PP", null, DIGEST.toString(), Map.of(1, hash(number, 1), 2, hash(number, 2)));
    }

    /** As NDJSON, which for one document is JSON too. */
    byte[] body() {
        var lines = new ByteArrayOutputStream();
        for (int position = 1; position <= documents; position++) {
            lines.writeBytes(JSON.writeValueAsBytes(document(position)));
            lines.write('\n');
        }
        return lines.toByteArray();
    }
}

package org.chancery.bench.overload;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.bench.SigningOffice;
import org.chancery.client.ChanceryClient;
import org.chancery.keys.Digest;

/** The service under load, and the requests that its callers make of it. */
record Target(URI url, ChanceryClient officer) {
    static final String JSON = "application/json";
    static final String LINES = "application/x-ndjson";

    String newToken() {
        return SigningOffice.newToken(officer);
    }

    Call call(String methodAndPath) {
        return Call.to(url, methodAndPath);
    }

    Call signature(String token) {
        return call("POST /api/v1/documents").as(token).of(JSON);
    }

    Call upload(String token, String query) {
        return call("POST /api/v1/batches/hashes" + query).as(token).of(LINES);
    }

    /** One that was never sent before. */
    static String document() {
        return "{\"digest\":\"SHA-256\",\"hashes\":{\"1\":\"" + hash() + "\",\"2\":\"" + hash() + "\"}}";
    }

    static String documents(int count) {
        return Stream.generate(Target::document).limit(count).collect(Collectors.joining("\n"));
    }

    private static String hash() {
        byte[] random = UUID.randomUUID().toString().getBytes(StandardCharsets.US_ASCII);
        return Base64.getEncoder().encodeToString(Digest.SHA_256.hash(random));
    }
}

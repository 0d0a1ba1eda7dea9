package org.chancery.service.access;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.Base64;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** A bearer secret. Its 256 random bits make a plain hash enough to store it by. */
public record Secret(String text) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String BEARER = "Bearer ";

    /** The prefix tells a person, or a scanner for leaked secrets, what kind it is. */
    public static Secret generate(String prefix) {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return new Secret(prefix + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
    }

    public static Secret bearer(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw Problem.unauthorized("This route needs the header 'Authorization: Bearer TOKEN'.");
        }
        return new Secret(authorization.substring(BEARER.length()).strip());
    }

    public byte[] hash() {
        return Digest.SHA_256.hash(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}

package org.chancery.service.access;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Cipherbox;
import org.jspecify.annotations.Nullable;

/** A bearer secret. Its 256 random bits make a plain hash enough to store it by. */
public record Secret(String text) {

    private static final String BEARER = "Bearer ";
    private static final String BASIC = "Basic ";

    /** The prefix tells a person, or a scanner for leaked secrets, what kind it is. */
    public static Secret generate(String prefix) {
        byte[] bytes = Cipherbox.random(32);
        return new Secret(prefix + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
    }

    public static Secret bearer(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw Problem.unauthorized("This route needs the header 'Authorization: Bearer TOKEN'."
                    + " A client certificate counts only where the service asks for one.");
        }
        return new Secret(authorization.substring(BEARER.length()).strip());
    }

    /** The password of HTTP Basic (RFC 7617), whatever the user's name. */
    static Secret basicOrBearer(@Nullable String authorization) {
        if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return bearer(authorization);
        }
        if (authorization == null || !authorization.regionMatches(true, 0, BASIC, 0, BASIC.length())) {
            throw Problem.unauthorized("This route needs HTTP Basic, with an API token as the password.");
        }
        try {
            byte[] decoded = Base64.getDecoder()
                    .decode(authorization.substring(BASIC.length()).strip());
            String pair = new String(decoded, StandardCharsets.UTF_8);
            return new Secret(pair.substring(pair.indexOf(':') + 1));
        } catch (IllegalArgumentException _) {
            throw Problem.unauthorized("The credentials of HTTP Basic are not base64.");
        }
    }

    public byte[] hash() {
        return Digest.SHA_256.hash(text.getBytes(StandardCharsets.UTF_8));
    }

    /** For what only the secret's holder may open. Its key cannot be had from the stored hash. */
    Cipherbox box() {
        return new Cipherbox(Digest.SHA_256.hash(("box " + text).getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}

package org.chancery.client;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** An officer's second factor (RFC 6238): the secret to put into an authenticator app, and the codes that it shows. */
public record Authenticator(String secret) {
    static final Duration STEP = Duration.ofSeconds(30);

    private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
    private static final int BITS_PER_CHARACTER = 5;
    private static final SecureRandom RANDOM = new SecureRandom();

    public Authenticator {
        if (!secret.matches("([A-Z2-7]{8})+")) {
            throw new IllegalArgumentException(
                    "A second factor's secret is base32: groups of eight of A to Z and 2 to 7");
        }
    }

    /** With 160 random bits. */
    public static Authenticator generate() {
        return new Authenticator(RANDOM.ints(32, 0, BASE32.length())
                .mapToObj(index -> BASE32.substring(index, index + 1))
                .collect(Collectors.joining()));
    }

    /** What an app takes, typed in or as a QR code. */
    public URI uri(String account) {
        return URI.create("otpauth://totp/Chancery:" + Transport.escape(account) + "?issuer=Chancery&secret=" + secret);
    }

    public String code(Instant time) {
        byte[] hash = hmac(ByteBuffer.allocate(Long.BYTES)
                .putLong(time.getEpochSecond() / STEP.toSeconds())
                .array());
        int number = ByteBuffer.wrap(hash).getInt(hash[hash.length - 1] & 0xF) & Integer.MAX_VALUE;
        return String.format(Locale.ROOT, "%06d", number % 1_000_000);
    }

    @Override
    public String toString() {
        return "(second factor)";
    }

    private byte[] hmac(byte[] message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA1");
            mac.init(new SecretKeySpec(key(), "HmacSHA1"));
            return mac.doFinal(message);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has HMAC-SHA-1", e);
        }
    }

    private byte[] key() {
        var key = new ByteArrayOutputStream();
        int buffer = 0;
        int bits = 0;
        for (int index = 0; index < secret.length(); index++) {
            buffer = (buffer << BITS_PER_CHARACTER) | BASE32.indexOf(secret.charAt(index));
            bits += BITS_PER_CHARACTER;
            if (bits >= Byte.SIZE) {
                bits -= Byte.SIZE;
                key.write(buffer >> bits);
            }
        }
        return key.toByteArray();
    }
}

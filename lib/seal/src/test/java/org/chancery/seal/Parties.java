package org.chancery.seal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert;

/** An authority and a facility, with keys of one suite. */
record Parties(SealKey authority, SealKey facility) {
    @SuppressWarnings("TimeInStaticInitializer") // GnuPG goes by the real time
    static final Instant NOW = Instant.now().truncatedTo(ChronoUnit.SECONDS);

    static final byte[] BATCH =
            "document_number,surname\r\nSP0000001,Specimenhidden\n".getBytes(StandardCharsets.UTF_8);

    private static final Map<Suite, Parties> MADE = new EnumMap<>(Suite.class);

    static Parties of(Suite suite) {
        return MADE.computeIfAbsent(suite, _ -> new Parties(key(suite), key(suite)));
    }

    static SealKey key(Suite suite) {
        return read(
                SealKey.generate(suite, "Utopia", NOW.minus(Duration.ofDays(5)), 370, null)
                        .secretKey(),
                "");
    }

    static SealKey read(String armored, String passphrase) {
        return SealKey.read(armored.getBytes(StandardCharsets.UTF_8), () -> passphrase);
    }

    byte[] seal(byte[] content) throws IOException {
        var message = new ByteArrayOutputStream();
        new Sealer(authority, facility.certificate(), NOW)
                .seal(Map.of("format", "zip"), out -> out.write(content), message);
        return message.toByteArray();
    }

    Unsealer unsealer(Instant time) {
        return new Unsealer(List.of(facility), List.of(authority.certificate()), time);
    }

    byte[] open(byte[] message) throws IOException {
        return open(unsealer(NOW), message);
    }

    static byte[] open(Unsealer unsealer, byte[] message) throws IOException {
        try (Unsealer.Opened opened = unsealer.open(new ByteArrayInputStream(message))) {
            return opened.content().readAllBytes();
        }
    }

    static void refused(String words, ThrowableAssert.ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(SealException.class).hasMessageContaining(words);
    }
}

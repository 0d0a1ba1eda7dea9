package org.chancery.seal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;

/** An authority and a facility, with keys of one suite. */
record Correspondents(byte[] authorityFile, SealKey authority, SealKey facility) {
    static Correspondents of(Suite suite, Workshop workshop) throws IOException {
        var files = workshop.kept("openpgp-" + suite, () -> Map.of("authority", key(suite), "facility", key(suite)));
        return new Correspondents(
                files.get("authority"),
                SealKey.read(files.get("authority"), () -> ""),
                SealKey.read(files.get("facility"), () -> ""));
    }

    private static byte[] key(Suite suite) {
        return SealKey.generate(suite, "Utopia", Utopia.NOW.minus(Duration.ofDays(5)), 370, null)
                .secretKey()
                .getBytes(UTF_8);
    }
}

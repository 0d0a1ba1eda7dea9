package org.chancery.service.batch.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.junit.jupiter.api.Test;

class LinesTest {

    @Test
    void linesComeOutAsTheyWentInHoweverTheBodyIsCut() {
        var random = new Random(9303);
        for (int round = 0; round < 200; round++) {
            List<String> lines = Stream.generate(
                            () -> "x".repeat(random.nextBoolean() ? random.nextInt(3) : random.nextInt(70_000)))
                    .limit(random.nextInt(8))
                    .toList();
            byte[] body =
                    (String.join("\n", lines) + (random.nextBoolean() ? "\n" : "")).getBytes(StandardCharsets.US_ASCII);
            var sent = new Body(inPieces(body, random));
            var reader = new Lines(sent);

            for (int index = 0; index < lines.size(); index++) {
                if (!lines.get(index).isEmpty()) {
                    Lines.Numbered line = reader.next().orElseThrow();
                    assertThat(line.number()).isEqualTo(index + 1);
                    assertThat(line.json()).hasSize(lines.get(index).length());
                }
            }
            assertThat(reader.next()).isEmpty();
            assertThat(sent.digest()).isEqualTo(Digest.SHA_256.hash(body));
        }
    }

    @Test
    void aLineWithoutEndIsRefusedAtTheLimit() {
        var reader = new Lines(new ByteArrayInputStream(new byte[Json.MAX_BYTES + 1]));

        assertThatThrownBy(reader::next).hasMessageContaining("Row 1 is larger than 16 MB");
    }

    @Test
    void aBodyWithTooManyRowsIsRefusedAtTheLimitThoughTheyAreBlank() {
        byte[] body = "\n".repeat(2_000_001).getBytes(StandardCharsets.US_ASCII);

        assertThatThrownBy(new Lines(new ByteArrayInputStream(body))::next).hasMessageContaining("2,000,000 rows");
    }

    private static InputStream inPieces(byte[] body, Random random) {
        return new ByteArrayInputStream(body) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, 1 + random.nextInt(length));
            }
        };
    }
}

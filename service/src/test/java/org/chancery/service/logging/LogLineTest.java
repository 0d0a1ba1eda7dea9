package org.chancery.service.logging;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LogLineTest {
    private static final Instant NOON = Instant.parse("2027-01-01T12:00:00Z");
    private static final List<String> PIECES = List.of(
            "\n",
            "\r",
            "\r\n",
            "\u0085",
            "\u2028",
            "\u2029",
            "\u001b[2K",
            "\u202e",
            "\0",
            "\f",
            "\"",
            "\\",
            "$1",
            "{}",
            "é",
            "😀",
            "\",\"level\":\"ERROR",
            "2027-01-01T12:00:00.000Z ERROR Forged: text");

    private final Random random = new Random(9303);
    private final Repeats repeats = new Repeats();

    @Test
    void noTextForgesALineOfJson() {
        for (int round = 0; round < 300; round++) {
            String text = hostile();

            String written = line(text, new IllegalStateException(text), NOON).in(Logs.Format.JSON);

            assertThat(written.split("\\R")).hasSize(1);
            JsonNode read = JsonMapper.shared().readTree(written);
            assertThat(read.get("message").asString()).isEqualTo(text);
            assertThat(read.get("level").asString()).isEqualTo("WARN");
            assertThat(read.get("exception").asString()).contains(text);
        }
    }

    @Test
    void noTextForgesALineOfText() {
        for (int round = 0; round < 300; round++) {
            var failure = new IllegalStateException(hostile(), new IllegalArgumentException(hostile()));

            String written = line(hostile(), failure, NOON).in(Logs.Format.TEXT);

            assertThat(Stream.of(written.split("\\R")).filter(line -> !line.startsWith("\t")))
                    .singleElement()
                    .asString()
                    .startsWith("2027-01-01T12:00:00.000Z WARN LogLineTest task=sign-chunk: ");
            assertThat(written).doesNotContain("\u001b", "\u202e", "\0").contains("\n\tCaused by: ");
        }
    }

    @Test
    void anHourWithoutTheHsmTakesAFewLinesAndLosesNoCount() {
        long written = 0;
        long leftOut = 0;
        for (int second = 0; second <= 3600; second++) {
            LogLine line = line(
                    "The batch " + UUID.randomUUID() + " waited " + second + " ms for the HSM",
                    null,
                    NOON.plusSeconds(second));
            for (LogLine summary : repeats.ended(line.time())) {
                leftOut += (Long) summary.facts().get("repeats");
            }
            written += repeats.admits(line) ? 1 : 0;
        }

        assertThat(written).isEqualTo(12 * Repeats.PASSING + 1);
        assertThat(written + leftOut).isEqualTo(3601);
    }

    @Test
    void anotherFaultIsHeardThroughTheFlood() {
        var lasting = new ArithmeticException();
        IntStream.range(0, 10).forEach(_ -> repeats.admits(line("A request failed", lasting, NOON)));

        assertThat(repeats.admits(line("A request failed", lasting, NOON))).isFalse();
        assertThat(repeats.admits(line("A request failed", new IllegalStateException(), NOON)))
                .isTrue();
    }

    @Test
    void linesThatAllDifferAreBoundedToo() {
        long written = Stream.generate(() -> line("Refused " + hostile(), null, NOON))
                .limit(2000)
                .filter(repeats::admits)
                .count();

        assertThat(written).isBetween(200L, 250L);
    }

    private String hostile() {
        return random.ints(8, 0, PIECES.size()).mapToObj(PIECES::get).collect(Collectors.joining());
    }

    private static LogLine line(String text, Throwable failure, Instant time) {
        var logger = (Logger) LoggerFactory.getLogger(LogLineTest.class);
        var event = new LoggingEvent("", logger, Level.WARN, "{}", failure, new Object[] {text});
        event.setInstant(time);
        event.setMDCPropertyMap(Map.of("task", "sign-chunk"));
        return LogLine.of(event);
    }
}

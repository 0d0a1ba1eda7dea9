package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.chancery.bench.badday.Fault;
import org.chancery.testkit.Command;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BadDayTest {
    @Test
    void nothingIsLostToOneFaultOfEachKind() {
        Command.Result result = Installed.chancery(
                        "bad-day", "--documents", 8000, "--faults", Fault.values().length, "--json")
                .run();
        result.succeeded();

        JsonNode day = Cli.json(result);
        assertThat(day.get("passed").asBoolean()).isTrue();
        assertThat(day.get("faults").findValuesAsString("fault"))
                .doesNotHaveDuplicates()
                .hasSameSizeAs(Fault.values());
        assertThat(day.get("spoiled").asInt()).isPositive();
        assertThat(day.get("signers").asInt()).isGreaterThan(4);
        assertThat(day.get("released").asInt())
                .isGreaterThan(8000)
                .isLessThan(day.get("signatures").asInt());
        assertThat(day.at("/shares/1").asInt())
                .as("the first replica's share of the batch")
                .isBetween(1, 7999);
        assertThat(day.at("/shares/1").asInt() + day.at("/shares/2").asInt()).isEqualTo(8000);
    }
}

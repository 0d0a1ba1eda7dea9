package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BenchTest {

    @Test
    void aBenchmarkStandsBesideItsLimit() {
        Result result = Installed.chancery("bench", "batch-ml-dsa-44", "--documents", 100, "--json")
                .run();
        result.succeeded();

        JsonNode measured = Cli.json(result).get("results").get(0);
        assertThat(measured.get("name").asString()).isEqualTo("batch-ml-dsa-44");
        assertThat(measured.get("ratio").asDouble())
                .isPositive()
                .isCloseTo(
                        measured.get("value").asDouble()
                                / measured.get("beside").asDouble(),
                        within(1e-9));
    }

    /** The command itself fails if a page lacks what the tables were filled with. */
    @Tag("slow")
    @Test
    void theConsolesListsAreTimedBesideASmallInstallation() {
        Result result = Installed.chancery("bench", "console-lists", "--stored", 1000, "--json")
                .run();
        result.succeeded();

        assertThat(Cli.json(result).get("results").findValuesAsString("name"))
                .contains("console-lists/overview", "console-lists/audit-deep");
    }

    @Test
    void anUnknownNameGetsTheKnownOnes() {
        assertThat(Cli.run("bench", "nothing").err()).contains("There are: batch-ml-dsa-44");
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.chancery.bench.Benchmark;
import org.chancery.bench.pipeline.Pipeline;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BenchTest {

    @Test
    void aBenchmarkStandsBesideItsLimit() {
        Result result = Installed.chancery("bench", "batch-ml-dsa-44", "--documents", 100, "--rounds", 2, "--json")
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
        assertThat(measured.get("value").asDouble())
                .isBetween(
                        measured.at("/spread/lowest").asDouble(),
                        measured.at("/spread/highest").asDouble());
    }

    /** Each fails unless all its documents arrive. */
    @Tag("slow")
    @Test
    void everyBenchmarkOfThePipelineRuns() {
        List<String> names = Pipeline.BENCHMARKS.stream().map(Benchmark::name).toList();
        var arguments = new ArrayList<Object>(List.of("bench", "--documents", 200, "--rounds", 1, "--json"));
        arguments.addAll(names);

        Result result = Installed.chancery(arguments.toArray()).run();

        result.succeeded();
        JsonNode results = Cli.json(result).get("results");
        assertThat(results.findValuesAsString("name")).containsAll(names).contains("single-ml-dsa-44/p99");
        assertThat(results.findValues("ratio")).allMatch(ratio -> ratio.asDouble() > 0);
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

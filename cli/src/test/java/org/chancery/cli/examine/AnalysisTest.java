package org.chancery.cli.examine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.chancery.cli.Cli;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AnalysisTest {
    private static final Path SWISS = PublicData.path("masterlists/ch-2018-10-05.ml");

    @Test
    void aListIsAnalysedAsATableAsJsonAsCsvAndAsAChart() {
        JsonNode json = JsonMapper.shared()
                .readTree(Cli.run("inspect", SWISS, "--analysis", "--json").out());

        assertThat(json.get("certificates").asInt()).isEqualTo(7);
        assertThat(json.at("/analysis/countries").toString())
                .isEqualTo("[{\"country\":\"CH\",\"selfSigned\":4,\"links\":3,\"signers\":0}]");
        assertThat(Cli.run("inspect", SWISS, "--analysis").out()).contains("master list", "self-signed 4, links 3");
        assertThat(Cli.run("inspect", SWISS, "--format", "csv", "--year", "2032")
                        .out())
                .startsWith("section,name,count,detail")
                .contains("exposure-2032,CH,1,until 2032-03-03");
        assertThat(Cli.run("inspect", SWISS, "--format", "svg").out())
                .startsWith("<svg")
                .contains("7 certificates");
    }

    @Test
    void whatCannotBeAnalysedIsRefusedWithTheReason() {
        assertThat(Cli.run("inspect", PublicData.path("crls/de-2021-02-23.crl"), "--analysis")
                        .err())
                .contains("not certificates");
        assertThat(Cli.run("inspect", SWISS, "--format", "pdf").err()).contains("table, csv, svg");
        assertThat(Cli.run("inspect", SWISS, "--year", "35").err()).contains("from 2000");
    }
}

package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.chancery.testkit.Command;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What {@code helm template} makes of the chart. */
record Release(String text, List<JsonNode> objects) {
    static Command helmTemplate(String... options) {
        return Tools.command(
                "helm",
                Stream.concat(Stream.of("template", "utopia", "helm"), Arrays.stream(options))
                        .toArray());
    }

    static Release of(String... options) {
        String text = helmTemplate(options).run().succeeded();
        var strict = new LoaderOptions();
        strict.setAllowDuplicateKeys(false);
        return new Release(
                text,
                StreamSupport.stream(new Yaml(strict).loadAll(text).spliterator(), false)
                        .filter(Objects::nonNull)
                        .map(JsonMapper.shared()::<JsonNode>valueToTree)
                        .toList());
    }

    List<JsonNode> all(String kind) {
        return objects.stream()
                .filter(object -> object.get("kind").asString().equals(kind))
                .toList();
    }

    JsonNode one(String kind) {
        assertThat(all(kind)).as(kind).hasSize(1);
        return all(kind).getFirst();
    }

    /** The pods' specification in the StatefulSet or the Job. */
    JsonNode pod(String kind) {
        return one(kind).at("/spec/template/spec");
    }
}

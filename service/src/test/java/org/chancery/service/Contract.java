package org.chancery.service;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.testkit.Checkout;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** {@code openapi.yaml}, as tests read it. */
final class Contract {
    static final JsonNode ROOT = new YAMLMapper().readTree(Checkout.root().resolve("openapi.yaml"));

    private Contract() {}

    record Operation(String method, String path, JsonNode spec) {
        String id() {
            return spec.get("operationId").asString();
        }

        Set<String> roles() {
            return spec.path("security")
                    .valueStream()
                    .flatMap(way -> way.path("token").valueStream())
                    .map(JsonNode::asString)
                    .collect(Collectors.toSet());
        }

        String samplePath() {
            return path.replace("{line}", "classical").replaceAll("\\{\\w+}", new UUID(1, 1).toString());
        }

        String requestType() {
            return spec.at("/requestBody/content").propertyNames().stream()
                    .findFirst()
                    .orElse("application/json");
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    static List<Operation> operations() {
        return ROOT.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> new Operation(
                                method.getKey().toUpperCase(Locale.ROOT), path.getKey(), method.getValue())))
                .toList();
    }

    /** Fails unless exactly one operation has this id. */
    static Operation operation(String id) {
        List<Operation> found = operations().stream()
                .filter(operation -> operation.id().equals(id))
                .toList();
        if (found.size() != 1) {
            throw new AssertionError(id + " names " + found);
        }
        return found.getFirst();
    }

    static JsonNode resolve(JsonNode node) {
        return node.has("$ref")
                ? ROOT.required("components")
                        .requiredAt(node.get("$ref").asString().substring("#/components".length()))
                : node;
    }
}

package org.chancery.service;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import tools.jackson.databind.JsonNode;

/** Java types and JSON schemas in one notation, so that they can be compared. */
final class Shapes {
    private static final Map<Class<?>, String> SCALARS = Map.ofEntries(
            Map.entry(String.class, "string"),
            Map.entry(URI.class, "string"),
            Map.entry(UUID.class, "string:uuid"),
            Map.entry(Instant.class, "string:date-time"),
            Map.entry(LocalDate.class, "string:date"),
            Map.entry(byte[].class, "string:base64"),
            Map.entry(int.class, "integer"),
            Map.entry(Integer.class, "integer"),
            Map.entry(long.class, "integer:int64"),
            Map.entry(Long.class, "integer:int64"),
            Map.entry(double.class, "number"),
            Map.entry(Double.class, "number"),
            Map.entry(boolean.class, "boolean"),
            Map.entry(Boolean.class, "boolean"));

    private Shapes() {}

    static String of(ResolvableType type) {
        Class<?> raw = type.toClass();
        if (raw.isEnum()) {
            return Arrays.toString(raw.getEnumConstants());
        } else if (raw == List.class) {
            return "list of " + of(type.getGeneric(0));
        } else if (Map.class.isAssignableFrom(raw)) {
            return "map of " + of(type.getGeneric(1));
        } else if (raw.isRecord()) {
            var fields = new TreeMap<String, String>();
            for (RecordComponent component : raw.getRecordComponents()) {
                String name = component.getName() + (nullable(component.getAnnotatedType()) ? "?" : "");
                fields.put(name, of(ResolvableType.forType(component.getGenericType(), type)));
            }
            return fields.toString();
        }
        return Objects.requireNonNull(SCALARS.get(raw), raw::getName);
    }

    static String of(JsonNode reference) {
        JsonNode schema = Contract.resolve(reference);
        if (schema.has("enum")) {
            return schema.get("enum")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList()
                    .toString();
        } else if (schema.has("items")) {
            return "list of " + of(schema.get("items"));
        } else if (schema.has("additionalProperties")) {
            return "map of " + of(schema.get("additionalProperties"));
        } else if (schema.has("properties")) {
            List<String> required = schema.path("required")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
            var fields = new TreeMap<String, String>();
            schema.get("properties")
                    .forEachEntry((name, field) -> fields.put(name + (required.contains(name) ? "" : "?"), of(field)));
            return fields.toString();
        }
        String detail = schema.path("format").asString("")
                + schema.path("contentEncoding").asString("");
        return schema.required("type").asString() + (detail.isEmpty() ? "" : ":" + detail);
    }

    private static boolean nullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }
}

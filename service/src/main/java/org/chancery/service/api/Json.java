package org.chancery.service.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.UUID;
import org.chancery.service.api.Problem.Fault;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** The API's JSON. It is strict, since a misspelt or coerced field could end up in a certificate. */
public final class Json {
    /** The most that one request body, or one line of a batch, may hold: room for a portrait of several megabytes. */
    public static final int MAX_BYTES = 16 << 20;

    private static final int MOST_DEPTH = 16;
    private static final int MOST_TOKENS = 200_000;
    private static final int LONGEST_TEXT = 65_536;
    private static final int LONGEST_NAME = 256;
    private static final int LONGEST_NUMBER = 100;

    /** For answers, and for what the service stored itself. */
    public static final JsonMapper MAPPER = mapper(StreamReadConstraints.builder());

    /** For what callers send. Parsed, small values take many times their size, so their number is limited too. */
    public static final JsonMapper REQUESTS = mapper(StreamReadConstraints.builder()
            .maxTokenCount(MOST_TOKENS)
            .maxStringLength(LONGEST_TEXT)
            .maxNameLength(LONGEST_NAME)
            .maxNumberLength(LONGEST_NUMBER));

    private Json() {}

    private static JsonMapper mapper(StreamReadConstraints.Builder limits) {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(limits.maxDocumentLength(MAX_BYTES)
                                .maxNestingDepth(MOST_DEPTH)
                                .build())
                        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                        .build())
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
                .addModule(Scalars.module())
                .build();
    }

    /** Says what is wrong and where. Jackson's own message is never used, since it quotes the input. */
    public static Fault fault(JacksonException failure) {
        String field = field(failure);
        return switch (failure) {
            case StreamConstraintsException e -> new Fault(null, null, excess(e));
            case UnrecognizedPropertyException _ -> new Fault(null, field, "is not a field of this request");
            case MismatchedInputException e when field != null -> new Fault(null, field, expected(e.getTargetType()));
            case MismatchedInputException _ -> new Fault(null, null, "must be one JSON object");
            case InputCoercionException _ -> new Fault(null, field, "is out of range");
            default -> new Fault(null, null, "is not valid JSON" + place(failure));
        };
    }

    static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "has the wrong type";
        } else if (type.isEnum()) {
            return "must be one of: " + Words.choices(type);
        } else if (type == String.class) {
            return "must be text, without NUL characters or halves of a surrogate pair";
        } else if (type == byte[].class) {
            return "must be base64";
        } else if (type == UUID.class) {
            return "must be an id in the form of a UUID";
        } else if (type == LocalDate.class) {
            return "must be a date as YYYY-MM-DD";
        } else if (type == Instant.class) {
            return "must be a time such as 2030-01-31T09:30:00Z";
        } else if (type == Boolean.class || type == boolean.class) {
            return "must be true or false";
        } else if (Number.class.isAssignableFrom(type) || type.isPrimitive()) {
            return "must be a whole number";
        }
        return Collection.class.isAssignableFrom(type) ? "must be an array" : "must be an object";
    }

    private static @Nullable String field(JacksonException failure) {
        var path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            if (step.getPropertyName() != null) {
                path.append(path.isEmpty() ? "" : ".").append(step.getPropertyName());
            } else if (step.getIndex() >= 0) {
                path.append('[').append(step.getIndex()).append(']');
            }
        }
        return path.isEmpty() ? null : path.toString();
    }

    private static String place(JacksonException failure) {
        var location = failure.getLocation();
        return location == null ? "" : " (line " + location.getLineNr() + ", column " + location.getColumnNr() + ")";
    }

    private static String excess(StreamConstraintsException failure) {
        String limit = String.valueOf(failure.getOriginalMessage());
        if (limit.contains("getMaxNestingDepth")) {
            return "is nested deeper than " + MOST_DEPTH + " levels";
        } else if (limit.contains("getMaxTokenCount")) {
            return "has over 200,000 values, names and brackets";
        } else if (limit.contains("getMaxDocumentLength")) {
            return "is larger than " + (MAX_BYTES >> 20) + " MB";
        }
        return "has a text of over 65,536 characters, a name of over " + LONGEST_NAME + " or a number of over "
                + LONGEST_NUMBER;
    }
}

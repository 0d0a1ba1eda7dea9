package org.chancery.service.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.UUID;
import org.chancery.service.api.Problem.Fault;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The API's JSON. It is strict, since a misspelt or coerced field could end up in a certificate. */
public final class Json {
    /** The most that one request body, or one line of a batch, may hold: room for a portrait of several megabytes. */
    public static final int MAX_BYTES = 16 << 20;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxDocumentLength(MAX_BYTES)
                            .maxNestingDepth(16)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .addModule(new SimpleModule()
                    .addDeserializer(String.class, new Text())
                    .addDeserializer(LocalDate.class, new IsoDate()))
            .build();

    private Json() {}

    /** Says what is wrong and where. Jackson's own message is never used, since it quotes the input. */
    public static Fault fault(JacksonException failure) {
        String field = field(failure);
        return switch (failure) {
            case StreamConstraintsException _ ->
                new Fault(null, null, "is nested too deeply, or larger than " + (MAX_BYTES >> 20) + " MB");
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
            return "must be text, without NUL characters";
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

    /** Only JSON strings: a number would lose its leading zeros, and PostgreSQL cannot store a NUL. */
    private static final class Text extends ValueDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.hasToken(JsonToken.VALUE_STRING) || parser.getString().indexOf('\0') >= 0) {
                throw MismatchedInputException.from(parser, String.class, "not text");
            }
            return parser.getString();
        }
    }

    /** Only the ISO form: Jackson would also take a count of days or a timestamp. */
    private static final class IsoDate extends ValueDeserializer<LocalDate> {
        @Override
        public LocalDate deserialize(JsonParser parser, DeserializationContext context) {
            try {
                if (parser.hasToken(JsonToken.VALUE_STRING) && parser.getStringLength() == "YYYY-MM-DD".length()) {
                    return LocalDate.parse(parser.getString());
                }
            } catch (DateTimeParseException e) {
                throw MismatchedInputException.from(parser, LocalDate.class, "no such date");
            }
            throw MismatchedInputException.from(parser, LocalDate.class, "not a date");
        }
    }
}

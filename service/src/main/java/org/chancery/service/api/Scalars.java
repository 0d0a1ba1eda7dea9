package org.chancery.service.api;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.UTF8JsonGenerator;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.module.SimpleModule;

/** Each value in the one form that the contract gives it. Jackson would also take counts of days, arrays of bytes and more. */
final class Scalars {
    private static final String DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}";

    private Scalars() {}

    static SimpleModule module() {
        return new SimpleModule()
                .addDeserializer(String.class, new Text())
                .addKeyDeserializer(String.class, new Key())
                .addDeserializer(byte[].class, new Binary())
                .addSerializer(byte[].class, new BinaryWriter())
                .addDeserializer(LocalDate.class, new Formed<>(LocalDate.class, DATE, LocalDate::parse))
                .addDeserializer(
                        Instant.class,
                        new Formed<>(
                                Instant.class,
                                DATE + "[Tt].+",
                                text -> OffsetDateTime.parse(text).toInstant()))
                .addDeserializer(
                        UUID.class,
                        new Formed<>(
                                UUID.class, "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}", UUID::fromString));
    }

    /** PostgreSQL cannot store a NUL, and half a surrogate pair would silently become a question mark. */
    private static String storable(String text, JsonParser parser) {
        if (text.codePoints().anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw MismatchedInputException.from(parser, String.class, "not text");
        }
        return text;
    }

    private static void requireString(JsonParser parser, Class<?> type) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            throw MismatchedInputException.from(parser, type, "not a string");
        }
    }

    /** Never a number, which would lose its leading zeros. */
    private static final class Text extends ValueDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) {
            requireString(parser, String.class);
            return storable(parser.getString(), parser);
        }
    }

    private static final class Key extends KeyDeserializer {
        @Override
        public String deserializeKey(String key, DeserializationContext context) {
            return storable(key, context.getParser());
        }
    }

    private static final class Binary extends ValueDeserializer<byte[]> {
        @Override
        public byte[] deserialize(JsonParser parser, DeserializationContext context) {
            requireString(parser, byte[].class);
            try {
                return parser.getBinaryValue(context.getBase64Variant());
            } catch (StreamReadException | IllegalArgumentException _) {
                throw MismatchedInputException.from(parser, byte[].class, "not base64");
            }
        }
    }

    /** The JDK's encoder has vector instructions, and results are nearly all base64. */
    private static final class BinaryWriter extends ValueSerializer<byte[]> {
        @Override
        public void serialize(byte[] value, JsonGenerator generator, SerializationContext context) {
            if (generator instanceof UTF8JsonGenerator) {
                byte[] text = Base64.getEncoder().encode(value);
                generator.writeRawUTF8String(text, 0, text.length);
            } else {
                generator.writeBinary(value);
            }
        }
    }

    private static final class Formed<T> extends ValueDeserializer<T> {
        private final Class<T> type;
        private final Pattern form;
        private final Function<String, T> reader;

        Formed(Class<T> type, String form, Function<String, T> reader) {
            this.type = type;
            this.form = Pattern.compile(form);
            this.reader = reader;
        }

        @Override
        public T deserialize(JsonParser parser, DeserializationContext context) {
            requireString(parser, type);
            if (!form.matcher(parser.getString()).matches()) {
                throw MismatchedInputException.from(parser, type, "not in its form");
            }
            try {
                return reader.apply(parser.getString());
            } catch (DateTimeException _) {
                throw MismatchedInputException.from(parser, type, "no such day or time");
            }
        }
    }
}

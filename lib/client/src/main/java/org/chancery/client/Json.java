package org.chancery.client;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Base64;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** JSON as the service speaks it. */
final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .addModule(new SimpleModule().addDeserializer(byte[].class, new Binary()))
            .build();

    private Json() {}

    /** The JDK's decoder has vector instructions, and results are nearly all base64. */
    private static final class Binary extends ValueDeserializer<byte[]> {
        @Override
        public byte[] deserialize(JsonParser parser, DeserializationContext context) {
            try {
                return Base64.getDecoder().decode(parser.getString());
            } catch (IllegalArgumentException _) {
                throw MismatchedInputException.from(parser, byte[].class, "not base64");
            }
        }
    }
}

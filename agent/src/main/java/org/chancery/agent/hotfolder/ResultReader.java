package org.chancery.agent.hotfolder;

import java.util.Base64;
import java.util.HashMap;
import java.util.Optional;
import java.util.regex.Pattern;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a result file. No fault that it finds quotes the file. */
final class ResultReader {
    static final int MOST_BYTES = 16 << 20;

    /** A result has some fifty. Millions of empty objects would fill the heap. */
    private static final int MOST_TOKENS = 100_000;

    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9:._-]{1,64}");
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private ResultReader() {}

    static ResultFile read(JobId job, byte[] content) {
        if (content.length > MOST_BYTES) {
            return new ResultFile.Unreadable("it is larger than " + (MOST_BYTES >> 20) + " MiB");
        }
        try {
            return read(job, JSON.readTree(content));
        } catch (StreamConstraintsException e) {
            return new ResultFile.Unreadable("it has too many values, or one that is too long or too deeply nested");
        } catch (JacksonException e) {
            return new ResultFile.Unreadable("it is not valid JSON");
        }
    }

    private static ResultFile read(JobId job, JsonNode result) {
        if (!text(result, "job").equals(job.toString())) {
            return new ResultFile.Unreadable("its 'job' is not the job that the file is named for");
        }
        String serial = word(result, "serial");
        return switch (text(result, "outcome")) {
            case "encoded" -> encoded(serial, result.path("readBack"));
            case "failed" -> new ResultFile.Failed(serial, word(result, "code"));
            default -> new ResultFile.Unreadable("its 'outcome' is neither 'encoded' nor 'failed'");
        };
    }

    private static ResultFile encoded(@Nullable String serial, JsonNode readBack) {
        if (readBack.isMissingNode() || readBack.isNull() || (readBack.isObject() && readBack.isEmpty())) {
            return new ResultFile.Encoded(serial, Optional.empty());
        }
        var unreadable = new ResultFile.Unreadable("its 'readBack' is not the files of a chip by name, each in base64");
        if (!readBack.isObject() || !readBack.valueStream().allMatch(JsonNode::isString)) {
            return unreadable;
        }
        try {
            var files = new HashMap<String, byte[]>();
            readBack.forEachEntry((name, file) ->
                    files.put(name, Base64.getDecoder().decode(file.asString().replaceAll("\\s", ""))));
            return new ResultFile.Encoded(serial, Optional.of(DocumentFiles.named(files)));
        } catch (IllegalArgumentException e) {
            return unreadable;
        }
    }

    private static String text(JsonNode result, String field) {
        JsonNode value = result.path(field);
        return value.isString() || value.isIntegralNumber() ? value.asString() : "";
    }

    private static @Nullable String word(JsonNode result, String field) {
        String text = text(result, field);
        return WORD.matcher(text).matches() ? text : null;
    }
}

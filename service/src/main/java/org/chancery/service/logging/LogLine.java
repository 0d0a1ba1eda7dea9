package org.chancery.service.logging;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.chancery.service.api.Json;
import org.jspecify.annotations.Nullable;

/**
 * One event of the log. Whatever its texts hold, they can neither end the line nor steer a terminal.
 *
 * @param context the request or task
 * @param facts what the message says, as fields for a machine
 * @param trace a failure and its causes, frame by frame
 */
record LogLine(
        Instant time,
        String level,
        String logger,
        String message,
        Map<String, String> context,
        Map<String, Object> facts,
        List<String> trace) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSX").withZone(ZoneOffset.UTC);
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final int LONGEST_TEXT = 4000;
    private static final int MOST_FRAMES = 40;

    static LogLine of(ILoggingEvent event) {
        var facts = new LinkedHashMap<String, Object>();
        if (event.getKeyValuePairs() != null) {
            event.getKeyValuePairs()
                    .forEach(pair -> facts.put(
                            pair.key, pair.value instanceof Number ? pair.value : String.valueOf(pair.value)));
        }
        return new LogLine(
                event.getInstant(),
                event.getLevel().toString(),
                event.getLoggerName(),
                shortened(Objects.requireNonNullElse(event.getFormattedMessage(), "")),
                new TreeMap<>(event.getMDCPropertyMap()),
                facts,
                trace(event.getThrowableProxy()));
    }

    /** Stands for lines like this one that were left out. */
    LogLine repeated(long times, Instant now) {
        String summary = "%d more like this were left out: %s".formatted(times, message);
        return new LogLine(now, level, logger, summary, Map.of(), Map.of("repeats", times), List.of());
    }

    /** With the closing line feed. */
    String in(Logs.Format format) {
        return switch (format) {
            case TEXT -> text();
            case JSON -> json();
        };
    }

    /** The context comes before the message, which therefore cannot pose as any. */
    private String text() {
        String source = logger.substring(logger.lastIndexOf('.') + 1);
        String about = context.entrySet().stream()
                .map(field -> " " + field.getKey() + "=" + field.getValue())
                .collect(Collectors.joining());
        var text = new StringBuilder(escaped(TIME.format(time) + " " + level + " " + source + about + ": " + message));
        trace.forEach(line -> text.append("\n\t").append(escaped(line)));
        return text.append('\n').toString();
    }

    private String json() {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("time", TIME.format(time));
        fields.put("level", level);
        fields.put("logger", logger);
        fields.put("message", message);
        context.forEach(fields::putIfAbsent);
        facts.forEach(fields::putIfAbsent);
        if (!trace.isEmpty()) {
            fields.put("exception", String.join("\n", trace));
        }
        // JSON lets U+0085 and U+2028 stand, at which some readers end a line. The escapes are JSON's own.
        return escaped(Json.MAPPER.writeValueAsString(fields)) + "\n";
    }

    private static String escaped(String text) {
        return UNSAFE.matcher(text).replaceAll(match -> {
            int unsafe = match.group().charAt(0);
            return Matcher.quoteReplacement(unsafe == '\n' ? "\\n" : "\\u%04x".formatted(unsafe));
        });
    }

    private static List<String> trace(@Nullable IThrowableProxy failure) {
        var lines = new ArrayList<String>();
        for (IThrowableProxy each = failure; each != null; each = each.getCause()) {
            String heading = each.getClassName() + (each.getMessage() == null ? "" : ": " + each.getMessage());
            lines.add((lines.isEmpty() ? "" : "Caused by: ") + shortened(heading));
            Arrays.stream(each.getStackTraceElementProxyArray())
                    .limit(MOST_FRAMES)
                    .forEach(frame -> lines.add("  " + frame));
        }
        return lines;
    }

    /** A container's runtime splits a very long line. */
    private static String shortened(String text) {
        if (text.length() <= LONGEST_TEXT) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(LONGEST_TEXT - 1)) ? LONGEST_TEXT - 1 : LONGEST_TEXT;
        return text.substring(0, end) + "...";
    }
}

package org.chancery.client;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a sender may choose for a batch. Immutable. A null leaves the choice to the service. */
public final class BatchOptions {
    public static final BatchOptions DEFAULTS = new BatchOptions(Map.of());

    private final Map<String, String> byName;

    private BatchOptions(Map<String, String> byName) {
        this.byName = byName;
    }

    /** Where a clerk sends it. A machine sends to its own. */
    public BatchOptions facility(@Nullable String name) {
        return with("facility", name);
    }

    /** {@code refuse} for all or nothing, which is the default, or {@code skip}. */
    public BatchOptions badRows(@Nullable String choice) {
        return with("bad-rows", choice);
    }

    /** {@code low}, {@code normal} or {@code urgent}. */
    public BatchOptions priority(@Nullable String priority) {
        return with("priority", priority);
    }

    /** Such as {@code jmrtd-applet} or {@code generic,capacity=80000}, in place of the facility's. */
    public BatchOptions chip(@Nullable String chip) {
        return with("chip", chip);
    }

    /** {@code pace}, {@code bac} or {@code both}. */
    public BatchOptions access(@Nullable String access) {
        return with("access", access);
    }

    /** {@code 19794-5} or {@code 39794-5}. */
    public BatchOptions faceEncoding(@Nullable String encoding) {
        return with("face-encoding", encoding);
    }

    /** {@code 1.7} or {@code 1.8}. */
    public BatchOptions lds(@Nullable String version) {
        return with("lds", version);
    }

    /** For CSV: {@code dmy}, {@code mdy} or {@code ymd}. */
    public BatchOptions dateOrder(@Nullable String order) {
        return with("date-order", order);
    }

    /** For CSV: the first of the hundred years in which a two-digit year of birth lies. */
    public BatchOptions birthsFrom(@Nullable Integer year) {
        return with("births-from", year == null ? null : year.toString());
    }

    /** For CSV: such as {@code windows-1250}. */
    public BatchOptions encoding(@Nullable String name) {
        return with("encoding", name);
    }

    /** The choices that were made, such as for the labels of a sealed batch. */
    public Map<String, String> byName() {
        return Collections.unmodifiableMap(byName);
    }

    BatchOptions with(String name, @Nullable String value) {
        var changed = new TreeMap<>(byName);
        if (value == null) {
            changed.remove(name);
        } else {
            changed.put(name, value);
        }
        return new BatchOptions(changed);
    }

    /** With its question mark, or empty. */
    String query() {
        return byName.isEmpty()
                ? ""
                : byName.entrySet().stream()
                        .map(option -> option.getKey() + "=" + Transport.escape(option.getValue()))
                        .collect(Collectors.joining("&", "?", ""));
    }
}

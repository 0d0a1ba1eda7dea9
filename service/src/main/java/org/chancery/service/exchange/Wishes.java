package org.chancery.service.exchange;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/**
 * The terms that a requester asks for. A null leaves the choice to the CSCA, whose officers may also overrule any.
 *
 * @param rotation the rotation that made the key, if one did; only such a request can meet a standing approval
 * @param from when the key should begin to sign, if not at once
 */
public record Wishes(
        Profile profile,
        @Nullable Line line,
        @Nullable List<String> documentTypes,
        @Nullable Integer keyUsageDays,
        @Nullable Integer documentYears,
        @Nullable UUID rotation,
        @Nullable Instant from) {

    /** An MRZ document code, or one letter for every code that starts with it (Doc 9303 Part 12, 7.1.1.6). */
    public static final String DOCUMENT_TYPE = "[A-Z][A-Z0-9]?";

    public static final List<String> PASSPORTS = List.of("P");
    public static final int USUAL_KEY_USAGE_DAYS = 90;
    public static final int USUAL_DOCUMENT_YEARS = 10;
    public static final int MAX_KEY_USAGE_DAYS = 1830;
    public static final int MAX_DOCUMENT_YEARS = 20;

    /** With nothing else asked for. */
    public static Wishes of(Profile profile, @Nullable Line line) {
        return new Wishes(profile, line, null, null, null, null, null);
    }

    public Wishes starting(@Nullable Instant start) {
        return new Wishes(profile, line, documentTypes, keyUsageDays, documentYears, rotation, start);
    }
}

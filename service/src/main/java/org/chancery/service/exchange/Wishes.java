package org.chancery.service.exchange;

import java.util.List;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** The terms that a requester asks for. A null leaves the choice to the CSCA, whose officers may also overrule any. */
public record Wishes(
        Profile profile,
        @Nullable Line line,
        @Nullable List<String> documentTypes,
        @Nullable Integer keyUsageDays,
        @Nullable Integer documentYears) {

    /** An MRZ document code, or one letter for every code that starts with it (Doc 9303 Part 12, 7.1.1.6). */
    public static final String DOCUMENT_TYPE = "[A-Z][A-Z0-9]?";

    public static final int MAX_KEY_USAGE_DAYS = 1830;
    public static final int MAX_DOCUMENT_YEARS = 20;
}

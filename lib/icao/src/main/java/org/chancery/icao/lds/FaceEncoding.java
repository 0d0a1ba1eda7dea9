package org.chancery.icao.lds;

import java.time.LocalDate;

/** The two encodings of a portrait in DG2 (Doc 9303 Part 10, 4.5.6). */
public enum FaceEncoding {
    ISO_19794_5,
    ISO_39794_5;

    private static final LocalDate ONLY_39794 = LocalDate.of(2030, 1, 1);

    /** The older encoding, which every inspection system reads, for as long as it may be issued. */
    public static FaceEncoding defaultOn(LocalDate issue) {
        return issue.isBefore(ONLY_39794) ? ISO_19794_5 : ISO_39794_5;
    }
}

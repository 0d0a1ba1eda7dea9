package org.chancery.intake;

/** The most that a batch may hold. The manual's page of limits states each. */
public final class Limits {
    public static final int ROWS = 2_000_000;

    /** Of a portrait or a data group. */
    public static final int FILE_BYTES = 16 << 20;

    /** Of a batch as it is sent, and as it is unpacked. */
    public static final long BATCH_BYTES = 256L << 30;

    /** As many as a spreadsheet can have. */
    static final int COLUMNS = 16_384;

    static final int ZIP_ENTRIES = 6_000_000;

    /** Portraits do not compress at all, and CSV some ten times. */
    static final int ZIP_RATIO = 100;

    /** What a ZIP may unpack to beyond that ratio. */
    static final int ZIP_ALLOWANCE = 32 << 20;

    private Limits() {}
}

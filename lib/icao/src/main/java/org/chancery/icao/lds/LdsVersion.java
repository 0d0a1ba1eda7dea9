package org.chancery.icao.lds;

import java.util.regex.Pattern;

/**
 * The versions of the LDS and of Unicode, as EF.COM states them and, from LDS 1.8 on, EF.SOD too (Doc 9303 Part 10,
 * 4.6).
 *
 * @param lds {@code 0107} or {@code 0108}
 * @param unicode six digits, such as {@code 040000}
 */
public record LdsVersion(String lds, String unicode) {
    private static final Pattern UNICODE = Pattern.compile("[0-9]{6}");

    public static final LdsVersion V1_7 = new LdsVersion("0107", "040000");
    public static final LdsVersion V1_8 = new LdsVersion("0108", "040000");

    public LdsVersion {
        if (!lds.equals("0107") && !lds.equals("0108")) {
            throw new IllegalArgumentException("the LDS version must be 1.7 (0107) or 1.8 (0108)");
        }
        if (!UNICODE.matcher(unicode).matches()) {
            throw new IllegalArgumentException("the Unicode version must be six digits, such as 040000");
        }
    }

    /** From {@code 1.7} or {@code 0107}, {@code 1.8} or {@code 0108}. */
    public static LdsVersion named(String name) {
        return new LdsVersion(name.replaceFirst("^1\\.", "010"), V1_8.unicode);
    }

    public LdsVersion withUnicode(String version) {
        return new LdsVersion(lds, version);
    }

    /** The EF.SOD of LDS 1.7 has version 0, and states neither. */
    public boolean statedInSod() {
        return !lds.equals(V1_7.lds);
    }

    /** Such as {@code 1.8}. */
    @Override
    public String toString() {
        return "1." + lds.substring(3);
    }
}

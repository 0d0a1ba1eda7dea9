package org.chancery.icao.signing;

import java.util.Arrays;
import java.util.Locale;
import org.chancery.keys.Standing;

/** A road to post-quantum signatures: which security objects a chip holds. */
public enum Mode {
    /** One classical EF.SOD. */
    CLASSICAL(Standing.ICAO),
    /** One post-quantum EF.SOD. */
    POST_QUANTUM(Standing.STANDARD),
    /** One EF.SOD with a classical and a post-quantum signer. */
    HYBRID_1(Standing.EXPERIMENTAL),
    /** A classical EF.SOD, and a post-quantum one in EF.SOD2. */
    HYBRID_2(Standing.EXPERIMENTAL);

    private final Standing standing;

    Mode(Standing standing) {
        this.standing = standing;
    }

    /** In any letter case. Throws {@link IllegalArgumentException} with the choices. */
    public static Mode named(String name) {
        return Arrays.stream(values())
                .filter(mode -> mode.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no mode '" + name + "': choose classical, post-quantum, hybrid-1 or hybrid-2"));
    }

    /** The hybrids are a national extension, whose marker and second file no standard defines. */
    public Standing standing() {
        return standing;
    }

    /** Whether it takes two signatures. */
    public boolean hybrid() {
        return this == HYBRID_1 || this == HYBRID_2;
    }

    /** Such as {@code hybrid-1}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package org.chancery.service.store;

import org.chancery.icao.mrz.States;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** A country as a caller gives it. */
public final class Countries {
    private Countries() {}

    /** The two letters of a certificate, or the state code of an MRZ, in either case. */
    static String typed(String text) {
        return Problem.inField("country", () -> States.countryNamed(text));
    }

    public static @Nullable String filter(@Nullable String text) {
        return text == null ? null : typed(text);
    }
}

package org.chancery.service.api;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** What ties an answer to its lines in the log. It proves nothing, as a caller may choose it. */
public final class RequestId {
    public static final String HEADER = "X-Request-Id";

    private static final String FIELD = "requestId";
    private static final Pattern SANE = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._:-]{0,63}");

    private RequestId() {}

    /** The caller's or its proxy's id, if that is sane, and otherwise a new one. */
    public static String of(@Nullable String offered) {
        return offered != null && SANE.matcher(offered).matches()
                ? offered
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** Until it is closed, this thread's log lines and problems bear the id. */
    public static MDC.MDCCloseable bind(String id) {
        return MDC.putCloseable(FIELD, id);
    }

    static @Nullable String current() {
        return MDC.get(FIELD);
    }
}

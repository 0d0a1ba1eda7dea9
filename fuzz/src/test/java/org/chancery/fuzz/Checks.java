package org.chancery.fuzz;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/** What targets assert. A broken promise is an {@link Error}, which no parser's handler swallows. */
public final class Checks {
    private Checks() {}

    /** A call to a parser. */
    public interface Parse<T> {
        T run() throws IOException;
    }

    /** The result, or empty if the parser refuses with that very class and says why. A subclass is an accident. */
    public static <T> Optional<T> unlessRefused(Class<? extends Exception> refusal, Parse<T> parse) throws IOException {
        try {
            return Optional.of(parse.run());
        } catch (IOException | RuntimeException e) {
            if (e.getClass() != refusal
                    || e.getMessage() == null
                    || e.getMessage().isBlank()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    public static void require(boolean holds, String promise) {
        if (!holds) {
            throw new AssertionError("It does not hold that " + promise);
        }
    }

    /** Takes what a caller would work out and show, where all that matters is that nothing is thrown. */
    public static void shown(Object... values) {
        require(!Arrays.toString(values).isEmpty(), "the values can be shown");
    }
}

package org.chancery.keys.verification;

import java.util.List;

/** What is known about one signature. "Cannot tell" is an answer of its own, neither good nor forged. */
public sealed interface Verdict {
    /** The key made this signature over these bytes. The warnings name what is weak or irregular about it. */
    record Valid(List<String> warnings) implements Verdict {
        public Valid {
            warnings = List.copyOf(warnings);
        }
    }

    record Invalid(String reason) implements Verdict {}

    /** The algorithm or curve is not one that Chancery knows. */
    record Unsupported(String reason) implements Verdict {}

    default boolean isValid() {
        return this instanceof Valid;
    }
}

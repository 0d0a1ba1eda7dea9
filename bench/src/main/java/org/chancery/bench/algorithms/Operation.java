package org.chancery.bench.algorithms;

import java.util.Locale;

/** What is timed. */
public enum Operation {
    GENERATE("Generate a key", true),
    SIGN("Sign", true),
    VERIFY("Verify", false),
    REQUEST("Make a CSR", true),
    ISSUE("Issue a certificate", true),
    VALIDATE("Validate a certificate", false),
    ENCAPSULATE("Encapsulate", false),
    DECAPSULATE("Decapsulate", true);

    private final String title;
    private final boolean needsPrivateKey;

    Operation(String title, boolean needsPrivateKey) {
        this.title = title;
        this.needsPrivateKey = needsPrivateKey;
    }

    public String title() {
        return title;
    }

    /** Only these are timed on a token: Chancery always verifies outside the HSM. */
    public boolean needsPrivateKey() {
        return needsPrivateKey;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

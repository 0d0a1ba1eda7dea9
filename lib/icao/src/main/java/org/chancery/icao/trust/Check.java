package org.chancery.icao.trust;

import java.util.Locale;

/** The steps of passive authentication, in their order. */
public enum Check {
    SECURITY_OBJECT,
    HASHES,
    CARD_ACCESS,
    HYBRID,
    DOCUMENT_SIGNER,
    SIGNATURE,
    ANCHOR,
    VALIDITY,
    KEY_USAGE,
    EXTENSIONS,
    DOCUMENT_TYPE,
    ISSUING_STATE,
    REVOCATION,
    DEVIATIONS,
    POLICY;

    Step passed(String detail) {
        return new Step(this, Outcome.PASSED, detail);
    }

    Step warning(String detail) {
        return new Step(this, Outcome.WARNING, detail);
    }

    Step failed(String detail) {
        return new Step(this, Outcome.FAILED, detail);
    }

    /** Such as {@code issuing-state}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

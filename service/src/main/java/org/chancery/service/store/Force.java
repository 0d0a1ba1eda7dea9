package org.chancery.service.store;

import org.chancery.service.api.Words;

/** Whether a CRL or a list is in force. */
public enum Force {
    CURRENT,
    /** Its issuer has signed a newer one. It is kept as history. */
    SUPERSEDED,
    /** Nothing that is trusted stands behind it. */
    NOT_COUNTED;

    @Override
    public String toString() {
        return Words.of(this);
    }
}

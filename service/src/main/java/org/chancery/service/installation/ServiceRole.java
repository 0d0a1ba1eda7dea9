package org.chancery.service.installation;

import org.chancery.service.api.Words;

/** A part that an installation can play. */
public enum ServiceRole {
    CSCA,
    SIGNER,
    PKD;

    @Override
    public String toString() {
        return Words.of(this);
    }
}

package org.chancery.service.vault;

import org.chancery.service.api.Words;

/** The one operation that a key serves. */
public enum KeyPurpose {
    CSCA,
    DOCUMENT_SIGNER,
    LIST_SIGNER,
    PERSONAL_DATA;

    @Override
    public String toString() {
        return Words.of(this);
    }
}

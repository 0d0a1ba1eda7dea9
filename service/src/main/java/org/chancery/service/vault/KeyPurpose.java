package org.chancery.service.vault;

import org.chancery.service.api.Words;

/** The one operation that a key serves. */
public enum KeyPurpose {
    CSCA,
    DOCUMENT_SIGNER,
    LIST_SIGNER,
    /** Signs the installation's exchange files, audit checkpoints and reports. */
    IDENTITY,
    /** Seals the batches' own keys, and the secrets of OpenPGP keys and webhooks. The only one that is no signing key. */
    PERSONAL_DATA;

    @Override
    public String toString() {
        return Words.of(this);
    }
}

package org.chancery.service.exchange;

import org.chancery.service.api.Words;

/** What a certificate is for (Doc 9303 Part 12, Table 6). */
public enum Profile {
    ROOT,
    LINK,
    DOCUMENT_SIGNER,
    MASTER_LIST_SIGNER,
    DEVIATION_LIST_SIGNER;

    public boolean isCsca() {
        return this == ROOT || this == LINK;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}

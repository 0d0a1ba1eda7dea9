package org.chancery.service.pkd;

import org.chancery.service.api.Words;
import org.chancery.service.exchange.Profile;

/** The two lists that a state signs, each with signers of its own. */
public enum ListKind {
    MASTER_LIST(Profile.MASTER_LIST_SIGNER),
    DEVIATION_LIST(Profile.DEVIATION_LIST_SIGNER);

    private final Profile profile;

    ListKind(Profile profile) {
        this.profile = profile;
    }

    Profile profile() {
        return profile;
    }

    public String words() {
        return toString().replace('-', ' ');
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}

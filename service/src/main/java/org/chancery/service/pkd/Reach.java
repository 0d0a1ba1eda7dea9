package org.chancery.service.pkd;

import org.chancery.service.api.Words;
import org.chancery.service.store.Store;

/** Whose objects are published. */
public enum Reach {
    OWN,
    /** The state's own, and the foreign ones that the PKD trusts. */
    TRUSTED;

    Store.Scope scope() {
        return this == OWN ? Store.Scope.OWN : Store.Scope.TRUSTED;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}

package org.chancery.service.console.pkd;

import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.console.Screen;
import org.chancery.service.store.AnchorView;

/** One CSCA key in the store, and what officers can decide about it. */
public record AnchorDetail(AnchorView anchor, KeyTrust key) implements Screen {
    /** The installation's own keys are its CSCA's to revoke. */
    public boolean mayBeDistrusted() {
        return !isOwn() && key.status() != KeyTrust.Status.DISTRUSTED;
    }

    public boolean mayBeConfirmed() {
        return key.awaitsConfirmation() || (!key.trusted() && key.status() != KeyTrust.Status.REVOKED);
    }

    private boolean isOwn() {
        return key.certificates().stream().anyMatch(csca -> csca.origin().own());
    }
}

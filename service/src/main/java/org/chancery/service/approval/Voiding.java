package org.chancery.service.approval;

import java.util.List;
import java.util.Map;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.highwater.Restored;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** A ceremony that is open in a restored database may since have been executed or rejected, so none stays open. */
@Component
final class Voiding {
    private static final String REASON = "The database was restored. If this is still wanted, request it anew.";

    private final Ceremonies ceremonies;
    private final Audit audit;

    Voiding(Ceremonies ceremonies, Audit audit) {
        this.ceremonies = ceremonies;
        this.audit = audit;
    }

    @EventListener(Restored.class)
    void rejectAll() {
        for (Ceremony ceremony : ceremonies.open()) {
            if (ceremonies.lock(ceremony.id()).state().open()) {
                ceremonies.close(ceremony, Ceremony.State.REJECTED, null, List.of(), REASON);
                audit.record(Actor.SYSTEM, "ceremony.rejected", ceremony.id(), Map.of("reason", REASON));
            }
        }
    }
}

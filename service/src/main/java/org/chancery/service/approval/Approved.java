package org.chancery.service.approval;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;

/** Proof that officers approved an act. Only this package can make one, and committing uses it up. */
public final class Approved {
    private final UUID ceremony;
    private final Actor actor;
    private final List<String> officers;
    private final Audit audit;
    private final BiConsumer<Supplier<UUID>, List<String>> committer;
    private final List<String> produced = new ArrayList<>();

    Approved(
            UUID ceremony,
            Actor actor,
            List<String> officers,
            Audit audit,
            BiConsumer<Supplier<UUID>, List<String>> committer) {
        this.ceremony = ceremony;
        this.actor = actor;
        this.officers = officers;
        this.audit = audit;
        this.committer = committer;
    }

    public UUID ceremony() {
        return ceremony;
    }

    /** Who set the execution off. */
    public Actor actor() {
        return actor;
    }

    /** The names of the requester and the approvers. */
    public List<String> officers() {
        return officers;
    }

    /** Runs {@code store} in the one transaction that marks the ceremony executed. It returns the id of what it made. */
    public void commit(Supplier<UUID> store) {
        committer.accept(store, produced);
    }

    /** Within {@link #commit}: one result, for the audit trail and the ceremony's printed record. */
    public void record(String action, Object subject, String what) {
        produced.add(what);
        audit.record(actor, action, subject, Map.of("ceremony", ceremony, "what", what));
    }
}

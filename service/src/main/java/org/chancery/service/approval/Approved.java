package org.chancery.service.approval;

import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.chancery.service.audit.Actor;

/** Proof that officers approved an act. Only this package can make one, and committing uses it up. */
public final class Approved {
    private final UUID ceremony;
    private final Actor actor;
    private final Consumer<Supplier<UUID>> committer;

    Approved(UUID ceremony, Actor actor, Consumer<Supplier<UUID>> committer) {
        this.ceremony = ceremony;
        this.actor = actor;
        this.committer = committer;
    }

    public UUID ceremony() {
        return ceremony;
    }

    /** Who set the execution off. */
    public Actor actor() {
        return actor;
    }

    /** Runs {@code store} in the one transaction that marks the ceremony executed. It returns the id of what it made. */
    public void commit(Supplier<UUID> store) {
        committer.accept(store);
    }
}

package org.chancery.service.csca;

import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.vault.KeyRegister;
import org.springframework.stereotype.Component;

/** The stages between a new key's making and its use. One officer records each; activation takes a ceremony. */
@Component
public final class Rollovers {
    private final CscaKeys cscaKeys;
    private final KeyRegister register;
    private final Exchange exchange;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Rollovers(
            CscaKeys cscaKeys,
            KeyRegister register,
            Exchange exchange,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.cscaKeys = cscaKeys;
        this.register = register;
        this.exchange = exchange;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** A line's first key is active from the start, and its backup can still be recorded. */
    public CscaKey confirmBackup(UUID id, String note, Actor actor) {
        return step(id, key -> {
            if (key.state() != CscaKey.State.ACTIVE || key.backedUpAt() != null) {
                key.require(CscaKey.State.GENERATED);
            }
            cscaKeys.reach(id, CscaKey.State.BACKED_UP, clock.instant());
            audit.record(actor, "csca-key.backed-up", id, Map.of("note", note));
        });
    }

    /** Also hands the root and the link to the PKD and the signers. */
    public CscaKey recordNotice(UUID id, String note, Actor actor) {
        return step(id, key -> {
            key.require(CscaKey.State.BACKED_UP);
            cscaKeys.reach(id, CscaKey.State.NOTIFIED, clock.instant());
            exchange.send(key.announcement());
            audit.record(actor, "csca-key.notified", id, Map.of("note", note));
        });
    }

    /** Retires a key that was never active, so that another can be made. */
    public CscaKey abandon(UUID id, String note, Actor actor) {
        return step(id, key -> {
            if (!key.state().staged()) {
                throw Problem.conflict(
                        "Only a key that is not yet active can be abandoned; this one is " + key.state() + ".");
            }
            if (key.notifiedAt() != null && key.root().revokedAt() == null) {
                throw Problem.conflict(
                        "Other states hold this key, so one officer cannot abandon it. Revoke its root first.");
            }
            register.retire(key.privateKey(), "abandoned: " + note, actor);
        });
    }

    /** From now on only this key signs on its line. To be called under the CSCA's lock. */
    void activate(CscaKey key, Approved approved) {
        cscaKeys.active(key.line())
                .ifPresent(old -> register.retire(
                        old.privateKey(), "succeeded by generation " + key.generation(), approved.actor()));
        cscaKeys.reach(key.id(), CscaKey.State.ACTIVE, clock.instant());
        if (key.notifiedAt() == null) {
            exchange.send(key.announcement());
        }
        approved.record(
                "csca-key.activated",
                key.id(),
                "Active: " + key.describe() + ", SHA-256 " + key.certificate().fingerprint());
    }

    private CscaKey step(UUID id, Consumer<CscaKey> change) {
        return transactions.get(() -> {
            cscaKeys.lock();
            change.accept(cscaKeys.get(id));
            return cscaKeys.get(id);
        });
    }
}

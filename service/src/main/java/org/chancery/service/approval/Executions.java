package org.chancery.service.approval;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.chancery.icao.signing.LintFailure;
import org.chancery.keys.VaultException;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.Pins;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Executes approved ceremonies, each once. One whose execution fails stays approved, with the reason. */
@Component
public final class Executions {
    /** How the note starts of a ceremony that has not failed, but needs a PIN. */
    public static final String WAITS_FOR_VAULT = "It waits for its vault to be activated";

    private final Map<String, CeremonyKind<?>> kinds;
    private final Ceremonies ceremonies;
    private final Vaults vaults;
    private final KeyRegister register;
    private final Transactions transactions;
    private final Audit audit;

    Executions(
            List<CeremonyKind<?>> kinds,
            Ceremonies ceremonies,
            Vaults vaults,
            KeyRegister register,
            Transactions transactions,
            Audit audit) {
        this.kinds = kinds.stream().collect(Collectors.toUnmodifiableMap(CeremonyKind::name, kind -> kind));
        this.ceremonies = ceremonies;
        this.vaults = vaults;
        this.register = register;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** A ceremony's content, with the kind that understands it. */
    private record Act<C>(CeremonyKind<C> kind, C content) {
        static <C> Act<C> read(CeremonyKind<C> kind, String json) {
            return new Act<>(kind, Json.MAPPER.readValue(json, kind.contentType()));
        }

        List<Vaults.Registered> vaults() {
            return kind.vaults(content);
        }

        Set<String> barred() {
            return kind.barred(content);
        }

        void run(Approved approved) {
            kind.check(content);
            kind.execute(content, approved);
        }
    }

    public Ceremony execute(UUID id, Pins pins, Actor actor) {
        Ceremony ceremony = ceremonies.get(id);
        if (ceremony.state() == Ceremony.State.EXECUTED) {
            return ceremony;
        }
        requireApproved(ceremony);
        int fence = ceremonies
                .lease(id)
                .orElseThrow(
                        () -> Problem.conflict("The ceremony " + id + " is being executed. Look again in a moment."));
        try {
            var approved = new Approved(
                    id,
                    actor,
                    ceremony.officers(),
                    audit,
                    (store, produced) -> commit(ceremony, fence, store, produced, actor));
            return run(act(ceremony), pins, approved);
        } catch (RuntimeException failure) {
            recordFailure(id, fence, failure, actor);
            throw failure;
        }
    }

    Ceremony executeIfReady(UUID id, Actor actor) {
        Ceremony ceremony = ceremonies.get(id);
        if (ceremony.state() != Ceremony.State.APPROVED) {
            return ceremony;
        }
        List<String> closed = act(ceremony).vaults().stream()
                .filter(vaults::needsPerson)
                .map(Vaults.Registered::name)
                .distinct()
                .toList();
        if (closed.isEmpty()) {
            return execute(id, Pins.NONE, actor);
        }
        String pins = closed.stream().map(name -> " --pin " + name).collect(Collectors.joining());
        ceremonies.release(id, WAITS_FOR_VAULT + ": chancery ceremony execute " + id + pins);
        return ceremonies.get(id);
    }

    /** The vaults that an open ceremony will use. It has none if it can no longer be done, as its execution would say. */
    public List<Vaults.Registered> vaults(Ceremony ceremony) {
        try {
            return ceremony.state().open() ? act(ceremony).vaults() : List.of();
        } catch (Problem overtaken) {
            return List.of();
        }
    }

    /** The officers who have no say in it. */
    public Set<String> barred(Ceremony ceremony) {
        return ceremony.state().open() ? act(ceremony).barred() : Set.of();
    }

    void finish(Ceremony ceremony, UUID result, List<String> produced, Actor actor) {
        ceremonies.close(ceremony, Ceremony.State.EXECUTED, result, produced, null);
        audit.record(
                actor,
                "ceremony.executed",
                ceremony.id(),
                Map.of("kind", ceremony.kind(), "digest", ceremony.digest(), "result", result));
    }

    private Ceremony run(Act<?> act, Pins pins, Approved approved) {

        return vaults.activating(act.vaults(), pins, () -> {
            register.reconcileActivated();
            act.run(approved);
            return ceremonies.get(approved.ceremony());
        });
    }

    private Act<?> act(Ceremony ceremony) {
        return Act.read(Objects.requireNonNull(kinds.get(ceremony.kind())), ceremony.content());
    }

    private static void requireApproved(Ceremony ceremony) {
        ceremony.require(Ceremony.State.APPROVED);
        if (!ceremony.unaltered()) {
            throw Problem.conflict(
                    "The ceremony " + ceremony.id() + " is no longer what was approved. Reject it, and investigate.");
        }
    }

    /** The approvals are checked once more, and used up, in the transaction that stores the result. */
    private void commit(Ceremony ceremony, int fence, Supplier<UUID> store, List<String> produced, Actor actor) {
        transactions.run(() -> {
            if (!ceremonies.holds(ceremony.id(), fence)) {
                throw Problem.conflict("The ceremony " + ceremony.id() + " was rejected or executed meanwhile.");
            }
            requireApproved(ceremonies.get(ceremony.id()));
            finish(ceremony, store.get(), produced, actor);
        });
    }

    private void recordFailure(UUID id, int fence, RuntimeException failure, Actor actor) {
        boolean explained =
                failure instanceof Problem || failure instanceof VaultException || failure instanceof LintFailure;
        String reason = explained ? String.valueOf(failure.getMessage()) : "The service failed; its log has the cause.";
        transactions.run(() -> {
            if (ceremonies.holds(id, fence)) {
                ceremonies.release(id, reason);
                audit.record(actor, "ceremony.failed", id, Map.of("reason", reason));
            }
        });
    }
}

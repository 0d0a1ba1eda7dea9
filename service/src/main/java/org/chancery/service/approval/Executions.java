package org.chancery.service.approval;

import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import org.springframework.stereotype.Component;

/** Executes approved ceremonies, each once. One whose execution fails stays approved, with the reason. */
@Component
public final class Executions {
    private final Map<String, CeremonyKind<?>> kinds;
    private final Ceremonies ceremonies;
    private final Transactions transactions;
    private final Audit audit;

    Executions(List<CeremonyKind<?>> kinds, Ceremonies ceremonies, Transactions transactions, Audit audit) {
        this.kinds = kinds.stream().collect(Collectors.toUnmodifiableMap(CeremonyKind::name, kind -> kind));
        this.ceremonies = ceremonies;
        this.transactions = transactions;
        this.audit = audit;
    }

    public Ceremony execute(UUID id, Actor actor) {
        Ceremony ceremony = ceremonies.get(id);
        if (ceremony.state() == Ceremony.State.EXECUTED) {
            return ceremony;
        }
        ceremony.require(Ceremony.State.APPROVED);
        if (!ceremony.unaltered() || ceremony.approvedBy().isEmpty()) {
            throw Problem.conflict(
                    "The ceremony " + id + " is no longer what was approved. Reject it, and investigate.");
        }
        int fence = ceremonies
                .lease(id)
                .orElseThrow(
                        () -> Problem.conflict("The ceremony " + id + " is being executed. Look again in a moment."));
        try {
            var approved = new Approved(id, actor, store -> commit(ceremony, fence, store, actor));
            run(Objects.requireNonNull(kinds.get(ceremony.kind())), ceremony.content(), approved);
        } catch (RuntimeException failure) {
            recordFailure(id, fence, failure, actor);
            throw failure;
        }
        return ceremonies.get(id);
    }

    void finish(Ceremony ceremony, UUID result, Actor actor) {
        ceremonies.conclude(ceremony.id(), Ceremony.State.EXECUTED, result, null);
        audit.record(
                actor,
                "ceremony.executed",
                ceremony.id(),
                Map.of("kind", ceremony.kind(), "digest", ceremony.digest(), "result", result));
    }

    private static <C> void run(CeremonyKind<C> kind, String json, Approved approved) {
        C content = Json.MAPPER.readValue(json, kind.contentType());
        kind.check(content);
        kind.execute(content, approved);
    }

    private void commit(Ceremony ceremony, int fence, Supplier<UUID> store, Actor actor) {
        transactions.run(() -> {
            if (!ceremonies.holds(ceremony.id(), fence)) {
                throw Problem.conflict("The ceremony " + ceremony.id() + " was rejected or executed meanwhile.");
            }
            finish(ceremony, store.get(), actor);
        });
    }

    private void recordFailure(UUID id, int fence, RuntimeException failure, Actor actor) {
        boolean explained =
                failure instanceof Problem || failure instanceof VaultException || failure instanceof LintFailure;
        String reason = explained ? String.valueOf(failure.getMessage()) : "The service failed; its log has the cause.";
        transactions.run(() -> {
            if (ceremonies.holds(id, fence)) {
                ceremonies.conclude(id, Ceremony.State.APPROVED, null, reason);
                audit.record(actor, "ceremony.failed", id, Map.of("reason", reason));
            }
        });
    }
}

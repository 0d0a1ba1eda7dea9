package org.chancery.service.plan;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.Meter;
import org.chancery.icao.internal.plan.Rehearsal;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Runs one rehearsal at a time, since each takes processor time and sessions from the documents being signed. */
@Component
public final class Rehearsals {
    private final Vaults vaults;
    private final Transactions transactions;
    private final Audit audit;
    private final Semaphore turn = new Semaphore(1, true);
    private final SingletonSupplier<Rehearsal> usual = SingletonSupplier.of(Rehearsals::makeUsual);

    Rehearsals(Vaults vaults, Transactions transactions, Audit audit) {
        this.vaults = vaults;
        this.transactions = transactions;
        this.audit = audit;
    }

    public Rehearsal run(PlanRequest request, Actor actor) {
        return run(request.roads(), request, actor);
    }

    /** Each mode with the request's algorithms. */
    public Rehearsal compare(PlanRequest request, Actor actor) {
        return run(request.everyMode(), request, actor);
    }

    /** Each mode with the usual algorithms and conditions. It is the same everywhere, so it is made once and uses no vault. */
    public Rehearsal usual() {
        return usual.obtain();
    }

    private static Rehearsal makeUsual() {
        var conditions = new Conditions(ChipCapacity.GENERIC, Conditions.USUAL_PORTRAIT, Conditions.SHORT_BLOCK);
        return Rehearsal.of(Road.everyMode(List.of(), List.of()), conditions, Meter.none());
    }

    private Rehearsal run(List<Road> roads, PlanRequest request, Actor actor) {
        Conditions conditions = request.conditions();
        List<Meter.Source> sources = vaults.forRehearsal(request.vaults());
        if (!turn.tryAcquire()) {
            throw Problem.conflict("Another rehearsal is running, and would spoil this one's figures. Try again.");
        }
        try {
            record(roads, sources, actor);
            return Rehearsal.of(roads, conditions, request.meter(sources));
        } finally {
            turn.release();
        }
    }

    /** Beforehand, so that the trail explains the keys and signatures in an HSM's own log even after a crash. */
    private void record(List<Road> roads, List<Meter.Source> sources, Actor actor) {
        if (sources.isEmpty()) {
            return;
        }
        List<String> names = sources.stream().map(Meter.Source::name).toList();
        List<String> algorithms = roads.stream()
                .flatMap(road -> road.pairings().stream())
                .map(pairing -> pairing.ds().name())
                .distinct()
                .toList();
        transactions.run(() -> audit.record(
                actor, "rehearsal.started", Ids.next(), Map.of("vaults", names, "algorithms", algorithms)));
    }
}

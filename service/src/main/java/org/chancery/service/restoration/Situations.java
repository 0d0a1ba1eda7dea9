package org.chancery.service.restoration;

import java.util.List;
import java.util.Optional;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Transactions;
import org.chancery.service.highwater.Fact;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.highwater.Restorations;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.RestoredSigners;
import org.springframework.stereotype.Component;

/** Tells officers where the installation stands. */
@Component
public final class Situations {
    private final HighWater highWater;
    private final Restorations restorations;
    private final Holdings holdings;
    private final RestoredSigners signers;
    private final Transactions transactions;

    Situations(
            HighWater highWater,
            Restorations restorations,
            Holdings holdings,
            RestoredSigners signers,
            Transactions transactions) {
        this.highWater = highWater;
        this.restorations = restorations;
        this.holdings = holdings;
        this.signers = signers;
        this.transactions = transactions;
    }

    public Situation now() {
        HighWater.State state = highWater.look();
        Optional<Restorations.Stop> stop = restorations.current();
        if (stop.isEmpty()) {
            return new Situation(state, null, null, List.of(), List.of(), List.of());
        }
        List<Fact> forgotten = restorations.forgotten(stop.get().id());
        return new Situation(
                state,
                stop.get().cause(),
                stop.get().noticedAt(),
                lastCrls(forgotten),
                signers.live().stream().map(Ds::id).toList(),
                forgotten.stream()
                        .map(fact -> new Situation.Loss(fact.kind(), Kind.describe(fact)))
                        .toList());
    }

    /** One officer may say so only where the mark is missing, since it costs every Document Signer. */
    public Situation declare(Actor actor) {
        HighWater.State state = highWater.look();
        if (state == HighWater.State.MARK_MISSING) {
            transactions.run(() -> restorations.declare(actor));
        } else if (state != HighWater.State.RESTORED) {
            throw Problem.conflict("The high-water mark is not missing. If the database was restored all the same,"
                    + " its operator says so: chancery restore --external");
        }
        return now();
    }

    /** The open restoration, with all that the marks have to say. */
    Restorations.Stop requireStop() {
        HighWater.State state = highWater.look();
        if (state == HighWater.State.MARK_UNWRITABLE) {
            throw highWater.refusal(state);
        }
        return restorations
                .current()
                .orElseThrow(() -> Problem.conflict("The database is not known to have been restored."));
    }

    List<Situation.LastCrl> lastCrls(List<Fact> forgotten) {
        List<Fact> held = holdings.facts();
        return holdings.roots().stream()
                .map(Holdings.Root::line)
                .distinct()
                .sorted()
                .map(line -> {
                    Optional<Long> own = Kind.CRL.rank(held, line);
                    Optional<Long> marked = Kind.CRL.rank(forgotten, line).filter(number -> number > own.orElse(-1L));
                    return new Situation.LastCrl(line, own.orElse(null), marked.orElse(null));
                })
                .toList();
    }
}

package org.chancery.agent;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.agent.journal.Journal;
import org.chancery.client.Encoding;
import org.chancery.client.Encoding.Outcome;
import org.chancery.client.ProblemException;

/** The outcomes that the service does not have yet. Each is in the journal until it does. */
final class Outbox {
    private static final int NOT_FOUND = 404;
    private static final int CONFLICT = 409;

    private final Encoding service;
    private final Journal journal;
    private final Shift shift;
    private final Map<UUID, Outcome> pending = new ConcurrentHashMap<>();

    Outbox(Encoding service, Journal journal, Shift shift) {
        this.service = service;
        this.journal = journal;
        this.shift = shift;
        journal.pending(shift::warn).forEach(entry -> pending.put(entry.chip(), entry.outcome()));
    }

    /** If the journal fails, the agent stops, and the outcome is still delivered if it can be. */
    void put(UUID chip, Outcome outcome) {
        pending.compute(chip, (_, _) -> {
            try {
                journal.record(new Journal.Entry(chip, outcome));
            } catch (UncheckedIOException e) {
                shift.fail(e);
            }
            return outcome;
        });
    }

    /** Throws what the client throws, and then the rest stays. */
    void deliverAll() {
        chips().forEach(this::deliver);
    }

    void deliver(UUID chip) {
        Outcome outcome = pending.get(chip);
        if (outcome == null) {
            return;
        }
        try {
            service.report(chip, outcome);
        } catch (ProblemException refusal) {
            if (refusal.status() == NOT_FOUND) {
                // It stays on disk for the service that knows it.
                pending.remove(chip, outcome);
                shift.warn("The journal holds the chip " + chip + ", which this facility does not know.");
                return;
            }
            if (refusal.status() != CONFLICT) {
                throw refusal;
            }
            shift.warn("The chip %s ended as %s here. %s Set it aside."
                    .formatted(chip, outcome.state(), refusal.detail()));
        }
        forget(chip, outcome);
    }

    List<UUID> chips() {
        return pending.keySet().stream().sorted().toList();
    }

    /** Unless a later outcome has taken its place meanwhile. */
    private void forget(UUID chip, Outcome delivered) {
        pending.computeIfPresent(chip, (_, latest) -> {
            if (!latest.equals(delivered)) {
                return latest;
            }
            journal.forget(chip);
            return null;
        });
    }
}

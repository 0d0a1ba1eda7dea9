package org.chancery.service.highwater;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.service.database.Transactions;
import org.chancery.service.highwater.HighWater.State;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Compares the database with the marks, and raises this run's. Only one thread uses it. A count goes to disk after its
 * commit and never before, so no crash can leave a mark that a whole database has not reached.
 */
@Component
final class Keeper {
    private final UUID run = UUID.randomUUID();
    private final MarkFolder folder;
    private final Tally tally;
    private final Restorations restorations;
    private final Fact.Source source;
    private final Transactions transactions;

    private @Nullable Marks marks;
    private Map<UUID, Long> seen = Map.of();
    private Map<String, Fact> written = Map.of();
    private boolean joined;
    private long count;
    private long othersActs;

    // What the mark does not cover yet. It stays owed until a write succeeds.
    private final List<Tally.Witness> witnesses = new ArrayList<>();
    private boolean acted;
    private boolean countOwed;
    private boolean factsOwed;

    Keeper(MarkFolder folder, Tally tally, Restorations restorations, Fact.Source source, Transactions transactions) {
        this.folder = folder;
        this.tally = tally;
        this.restorations = restorations;
        this.source = source;
        this.transactions = transactions;
    }

    /**
     * Something that was committed, or may have been.
     *
     * @param routine it changes none of the facts
     */
    record Act(Optional<Tally.Witness> witness, boolean routine) {}

    void owe(Act act) {
        act.witness().ifPresent(witnesses::add);
        acted = true;
        countOwed = true;
        factsOwed |= !act.routine();
    }

    boolean owes() {
        return countOwed;
    }

    /** Whether there is a mark to raise without a look first. */
    boolean joined() {
        return joined;
    }

    /** Compares the database with every mark in the folder, and with this run's own memory. */
    State look() throws IOException {
        Optional<Tally.Level> found = tally.level(run);
        if (found.isEmpty()) {
            settle();
            return joined ? State.RESTORED : State.CLEAR;
        }
        if (marks == null) {
            marks = folder.of(found.get().installation());
        }
        try {
            return compare(marks, found.get());
        } catch (IOException e) {
            // Old credentials must end, even while the mark cannot be read.
            restorations.current().ifPresent(this::announce);
            throw e;
        }
    }

    /** Makes the mark cover all that was committed before this call. */
    State raise() throws IOException {
        Marks files = marks;
        if (!countOwed || !joined || files == null) {
            return State.CLEAR;
        }
        List<Fact> facts = factsOwed ? source.facts() : List.of();
        Optional<Long> raised = tally.raise(run, count, acted, witnesses);
        if (raised.isEmpty()) {
            if (look() == State.CLEAR) {
                // The count is there, so the database has lost one of the acts themselves.
                stop(Map.of());
                look();
            }
            return State.RESTORED;
        }
        count = raised.get();
        witnesses.clear();
        List<UUID> resting = factsOwed ? keep(files, facts) : List.of();
        files.writeCount(run, count);
        settle();
        for (UUID other : resting) {
            files.remove(other);
        }
        return State.CLEAR;
    }

    private State compare(Marks files, Tally.Level level) throws IOException {
        // The files first: what they say was committed before the database is asked.
        seen = files.counts();
        var all = new HashMap<>(seen);
        all.put(run, count);
        Map<UUID, Long> known = Map.copyOf(all);
        boolean vouching = level.anyUnvouched() && (joined || !seen.isEmpty());
        boolean lacksFacts = !joined
                && restorations.current().isEmpty()
                && !unheardOf(files.uncountedFacts()).isEmpty();
        if (lacksFacts || transactions.get(() -> isBehind(known, vouching))) {
            stop(known);
        }
        Optional<Restorations.Stop> stop = restorations.current();
        if (stop.isPresent()) {
            return stopped(files, stop.get());
        }
        return follow(files, level);
    }

    /** One transaction, so that the database that is vouched for is the one that was compared. */
    private boolean isBehind(Map<UUID, Long> known, boolean vouching) {
        boolean behind = !tally.behind(known).isEmpty();
        if (vouching && !behind) {
            tally.vouchForAll();
        }
        return behind;
    }

    private void stop(Map<UUID, Long> known) {
        transactions.run(() -> {
            restorations.notice();
            tally.catchUp(known);
        });
    }

    /** A stopped database leaves no mark, so a restore that is only tried out does not alarm the real one. */
    private State stopped(Marks files, Restorations.Stop stop) throws IOException {
        // On every look, since a mark may be brought back at any time, and with no count that is ahead.
        Collection<Fact> remembered = Fact.latest(Stream.concat(written.values().stream(), files.facts().stream()))
                .values();
        List<Fact> forgotten = unheardOf(remembered);
        if (!forgotten.isEmpty() || (!remembered.isEmpty() && !stop.markSeen())) {
            transactions.run(() -> restorations.learn(stop.id(), forgotten));
        }
        restorations.current().ifPresent(this::announce);
        tally.enter(run, true);
        settle();
        return State.RESTORED;
    }

    private void announce(Restorations.Stop stop) {
        if (!stop.announced()) {
            transactions.run(() -> restorations.announce(stop));
        }
    }

    /** Those that the database neither holds, nor has listed as forgotten. */
    private List<Fact> unheardOf(Collection<Fact> facts) {
        if (facts.isEmpty()) {
            return List.of();
        }
        Map<String, Fact> known =
                Fact.latest(Stream.concat(source.facts().stream(), restorations.everForgotten().stream()));
        return facts.stream().filter(fact -> fact.isBeyond(known)).toList();
    }

    private State follow(Marks files, Tally.Level level) throws IOException {
        if (!joined && seen.isEmpty() && level.marked() && !level.vouched()) {
            tally.enter(run, false);
            settle();
            return State.MARK_MISSING;
        }
        if (!joined) {
            if (!level.marked()) {
                // Or a crash after the very first count would leave a database whose mark is missing.
                files.writeCount(run, 0);
            }
            tally.enter(run, true);
            joined = true;
        }
        // Following the others lets this mark tell of their acts too, should theirs be lost.
        if (count == 0 || !seen.containsKey(run) || level.othersActs() != othersActs) {
            othersActs = level.othersActs();
            countOwed = true;
            factsOwed = true;
        }
        return State.CLEAR;
    }

    /** Writes the facts if they have changed. Returns the runs whose files this one's now make needless. */
    private List<UUID> keep(Marks files, List<Fact> facts) throws IOException {
        List<UUID> resting = tally.resting(seen);
        List<Fact> inherited = resting.isEmpty() ? List.of() : files.facts();
        Map<String, Fact> all =
                Fact.latest(Stream.of(written.values(), facts, inherited).flatMap(Collection::stream));
        if (!all.equals(written) || !files.hasFacts(run)) {
            files.writeFacts(run, all.values());
            written = all;
        }
        return resting;
    }

    private void settle() {
        witnesses.clear();
        acted = false;
        countOwed = false;
        factsOwed = false;
    }
}

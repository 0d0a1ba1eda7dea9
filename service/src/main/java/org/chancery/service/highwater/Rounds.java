package org.chancery.service.highwater;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.chancery.service.database.Reserve;
import org.chancery.service.highwater.HighWater.State;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The thread that keeps the mark. All who ask while one round is under way share the next, with its one commit and one sync. */
@Component
final class Rounds implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rounds.class);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);
    private static final Duration SILENCE = Duration.ofSeconds(20);
    // No database is put back and answers again in less.
    private static final Duration FRESH_FOR = Duration.ofMillis(100);

    private final Keeper keeper;
    private final DataSource pool;
    private final Thread thread =
            Thread.ofPlatform().name("high-water").daemon().unstarted(this::keep);

    private Round next = new Round();
    private boolean closed;
    private long lookedAt;

    private volatile State state = State.CLEAR;
    private volatile String fault = "";
    private volatile long confirmedAt = System.nanoTime() - LOOK_EVERY.toNanos();
    private volatile boolean inDebt;
    private volatile boolean whole;

    Rounds(Keeper keeper, DataSource pool) {
        this.keeper = keeper;
        this.pool = pool;
    }

    /** {@code justStopped} says that this very round found the database put back. */
    record Outcome(State state, boolean justStopped) {}

    private static final class Round {
        final List<Keeper.Act> acts = new ArrayList<>();
        final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
        boolean look;

        boolean isWanted() {
            return look || !acts.isEmpty();
        }
    }

    void start() {
        thread.start();
    }

    State state() {
        return state;
    }

    /** Why the mark cannot be used. */
    String fault() {
        return fault;
    }

    /** Whether the database was found whole a moment ago. On a busy line it always was. */
    boolean isFresh() {
        return state == State.CLEAR && !inDebt && isWithin(FRESH_FOR, confirmedAt);
    }

    /** Whether the last comparison showed the database to be whole, which it can while the mark cannot be written. */
    boolean wasWhole() {
        return whole;
    }

    /** Whether a round has failed, and left acts uncovered. */
    boolean inDebt() {
        return inDebt;
    }

    boolean isOwnThread() {
        return Thread.currentThread().equals(thread);
    }

    synchronized CompletableFuture<Outcome> look() {
        next.look = true;
        notifyAll();
        return next.outcome;
    }

    synchronized CompletableFuture<Outcome> cover(Keeper.Act act) {
        next.acts.add(act);
        notifyAll();
        return next.outcome;
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        try {
            thread.join(Duration.ofSeconds(2).toMillis());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void keep() {
        for (Optional<Round> round = take(); round.isPresent(); round = take()) {
            run(round.get());
        }
    }

    @SuppressWarnings("WaitNotInLoop") // a round that comes early does no harm
    private synchronized Optional<Round> take() {
        try {
            if (!closed && !next.isWanted()) {
                wait(LOOK_EVERY.toMillis());
            }
        } catch (InterruptedException _) {
            closed = true;
        }
        if (closed && !next.isWanted()) {
            next.outcome.cancel(false);
            return Optional.empty();
        }
        Round round = next;
        next = new Round();
        return Optional.of(round);
    }

    private void run(Round round) {
        State before = state;
        boolean wasSigning = before == State.CLEAR || before == State.MARK_UNWRITABLE;
        round.acts.forEach(keeper::owe);
        try {
            state = onOneConnection(round.look);
            inDebt = false;
            round.outcome.complete(new Outcome(state, state == State.RESTORED && wasSigning));
        } catch (IOException e) {
            fault = e instanceof FileSystemException ? e.toString() : String.valueOf(e.getMessage());
            if (before != State.MARK_UNWRITABLE) {
                LOG.error("The high-water mark cannot be kept, so nothing is signed: {}", fault);
            }
            state = State.MARK_UNWRITABLE;
            inDebt = keeper.owes();
            round.outcome.complete(new Outcome(state, false));
        } catch (SQLException | RuntimeException | OutOfMemoryError e) {
            inDebt = keeper.owes();
            round.outcome.completeExceptionally(e);
        }
    }

    /** So that a round sees one server, and a server that has gone silent cannot hold this thread for ever. */
    private State onOneConnection(boolean look) throws IOException, SQLException {
        // Single signatures wait for the round.
        try (var _ = Reserve.urgently();
                Connection connection = pool.getConnection()) {
            connection.setNetworkTimeout(Runnable::run, (int) SILENCE.toMillis());
            TransactionSynchronizationManager.bindResource(pool, new ConnectionHolder(connection));
            try {
                return advance(look);
            } finally {
                TransactionSynchronizationManager.unbindResource(pool);
            }
        }
    }

    private State advance(boolean asked) throws IOException {
        long began = System.nanoTime();
        State found = State.CLEAR;
        if (asked || !keeper.joined() || !keeper.owes() || !isFresh() || !isWithin(LOOK_EVERY, lookedAt)) {
            found = compare();
            lookedAt = began;
        }
        if (found == State.CLEAR) {
            found = keeper.raise();
        }
        whole = found == State.CLEAR;
        confirmedAt = began;
        return found;
    }

    private State compare() throws IOException {
        try {
            State found = keeper.look();
            whole = found == State.CLEAR;
            return found;
        } catch (IOException e) {
            whole = false;
            throw e;
        }
    }

    private static boolean isWithin(Duration time, long since) {
        return System.nanoTime() - since < time.toNanos();
    }
}

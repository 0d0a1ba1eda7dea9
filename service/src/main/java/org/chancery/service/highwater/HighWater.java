package org.chancery.service.highwater;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.Watch;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Holds back the answer to every act until the mark covers it, and refuses to sign while the database is in doubt. */
@Component
public final class HighWater implements Watch {
    static final String STOPPED = "The database was put back to an earlier state, so nothing is signed until officers"
            + " have made up for what it has forgotten: chancery restoration status";

    private static final String MISSING =
            "This installation's high-water mark is not in its folder, so nothing shows that"
                    + " the database is whole, and nothing is signed. Bring the mark back, start a replica that has it, or see:"
                    + " chancery restoration status";
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int LOOKS_FOR_A_VOUCHER = 15;

    // A lost sign-in is no reason to stop.
    private static final Pattern UNCOVERED = Pattern.compile("session\\..*|(password|second-factor)\\.refused");
    private static final Pattern ROUTINE = Pattern.compile("(documents?|batch|chip|agent|webhook)\\..*");

    private final Rounds rounds;

    HighWater(Rounds rounds) {
        this.rounds = rounds;
    }

    /** Only in the first is anything signed. */
    public enum State {
        CLEAR,
        /** Until a ceremony. */
        RESTORED,
        /** Until the mark is back, or a replica that has one or a ceremony vouches for the database. */
        MARK_MISSING,
        /** Until it can be read and written again. */
        MARK_UNWRITABLE;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** Returns after the first look, and after a running replica has had the time to vouch for a new one. */
    public void start() {
        rounds.start();
        for (int look = 0; look() == State.MARK_MISSING && look < LOOKS_FOR_A_VOUCHER; look++) {
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
    }

    /** As of about a second ago. It asks neither database nor disk. */
    public State state() {
        return rounds.state();
    }

    /** As of now. */
    public State look() {
        return await(rounds.look()).state();
    }

    /** To be asked before a key is used. It costs nothing while acts follow each other closely. */
    public void requireClear() {
        State state = rounds.isFresh() ? State.CLEAR : look();
        if (state != State.CLEAR) {
            throw refusal(state);
        }
    }

    /** Whether the mark shows, as of now, that the database has forgotten nothing. Before the first look it does not. */
    public boolean isWhole() {
        if (rounds.wasWhole() && !rounds.isFresh()) {
            var _ = look();
        }
        return rounds.wasWhole();
    }

    /** Returns once the mark covers all that is committed, for a commit that has no audit record. */
    public void cover() {
        requireCovered(rounds.cover(new Keeper.Act(Optional.empty(), true)));
    }

    public Problem refusal(State state) {
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, explain(state));
    }

    @Override
    public List<Warning> warnings(Instant now) {
        State state = state();
        return switch (state) {
            case CLEAR -> List.of();
            case RESTORED -> List.of(new Warning("database-restored", explain(state), now));
            case MARK_MISSING -> List.of(new Warning("high-water-missing", explain(state), now));
            case MARK_UNWRITABLE -> List.of(new Warning("high-water-unwritable", explain(state), now));
        };
    }

    /** After a failed round, a repeated request must not get the stored bytes that its first try was denied. */
    @Bean
    @Order(3)
    HandlerInterceptor coveredAnswers() {
        return new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                if (rounds.inDebt()
                        && handler instanceof HandlerMethod route
                        && route.getBeanType().isAnnotationPresent(Plays.class)
                        && !route.hasMethodAnnotation(Open.class)) {
                    requireCovered(rounds.look());
                }
                return true;
            }
        };
    }

    @EventListener
    void coverOnceCommitted(Audit.Recorded act) {
        if (rounds.isOwnThread() || UNCOVERED.matcher(act.action()).matches()) {
            return;
        }
        boolean routine = ROUTINE.matcher(act.action()).matches();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                if (status == STATUS_COMMITTED) {
                    var witness = new Tally.Witness(act.id(), act.subject());
                    Future<Rounds.Outcome> round = rounds.cover(new Keeper.Act(Optional.of(witness), routine));
                    Transactions.afterwards(() -> requireCovered(round));
                } else if (status == STATUS_UNKNOWN) {
                    var _ = rounds.cover(new Keeper.Act(Optional.empty(), routine));
                }
            }
        });
    }

    /** While signing is stopped, officers must still be able to act. */
    private void requireCovered(Future<Rounds.Outcome> round) {
        Rounds.Outcome outcome = await(round);
        if (outcome.justStopped() || outcome.state() == State.MARK_UNWRITABLE) {
            throw refusal(outcome.state());
        }
    }

    private String explain(State state) {
        return switch (state) {
            case CLEAR -> "The database has reached its high-water mark.";
            case RESTORED -> STOPPED;
            case MARK_MISSING -> MISSING;
            case MARK_UNWRITABLE -> "Nothing is signed while the high-water mark cannot be kept: " + rounds.fault();
        };
    }

    private static Rounds.Outcome await(Future<Rounds.Outcome> round) {
        Transactions.requireNone();
        try {
            return round.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException | CancellationException e) {
            throw unanswered(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unanswered(e);
        }
    }

    private static RuntimeException unanswered(Exception failure) {
        return new DataAccessResourceFailureException(
                "The database could not be compared with its high-water mark: "
                        + NestedExceptionUtils.getMostSpecificCause(failure),
                failure);
    }
}

package org.chancery.service.load;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;

/**
 * One lane's places, shared fairly. Callers that wait are served in rotation, however many requests each has sent, and a
 * third of the places go only to callers that hold none. So one who sends a single request is served next.
 */
final class Turns {
    private static final int UNDER_WAY_FOR_A_CALLER = 64;
    private static final int MOST_WAITING = 128;
    private static final long BURST_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int FIRST_SWEEP = 1024;

    private final Lane lane;
    private final Duration patience;
    private final LongSupplier nanos;
    private final ReentrantLock lock = new ReentrantLock();
    private final Map<Object, Account> accounts = new HashMap<>();
    private final Deque<Account> rotation = new ArrayDeque<>();
    private int running;
    private int waiting;
    private int nextSweep = FIRST_SWEEP;

    Turns(Lane lane, Duration patience, LongSupplier nanos) {
        this.lane = lane;
        this.patience = patience;
        this.nanos = nanos;
    }

    /** To be left exactly once. */
    interface Place {
        void leave();
    }

    private static final class Account {
        final Deque<Waiter> waiters = new ArrayDeque<>(1);
        int running;
        // The time by which all its requests so far would have come at the allowed rate.
        long paidUntil;

        Account(long now) {
            paidUntil = now;
        }

        int underWay() {
            return running + waiters.size();
        }
    }

    private static final class Waiter {
        final Condition called;
        boolean placed;

        Waiter(Condition called) {
            this.called = called;
        }
    }

    /** Throws a 429 if this caller asks too much, and a 503 if all together do. */
    Place take(Object caller) {
        lock.lock();
        try {
            Account account = account(caller);
            charge(account);
            if (account.waiters.isEmpty() && mayStart(account)) {
                start(account);
            } else {
                await(account);
            }
            return () -> leave(account);
        } finally {
            lock.unlock();
        }
    }

    int waiting() {
        lock.lock();
        try {
            return waiting;
        } finally {
            lock.unlock();
        }
    }

    private Account account(Object caller) {
        if (accounts.size() >= nextSweep) {
            long now = nanos.getAsLong();
            accounts.values().removeIf(account -> account.underWay() == 0 && account.paidUntil - now <= 0);
            nextSweep = Math.max(FIRST_SWEEP, 2 * accounts.size());
        }
        return accounts.computeIfAbsent(caller, _ -> new Account(nanos.getAsLong()));
    }

    private void charge(Account account) {
        if (account.underWay() >= UNDER_WAY_FOR_A_CALLER) {
            throw tooMany("have " + UNDER_WAY_FOR_A_CALLER + " " + lane.plural() + " under way");
        }
        long now = nanos.getAsLong();
        long owed = Math.max(0, account.paidUntil - now) + TimeUnit.SECONDS.toNanos(1) / lane.perSecond();
        if (owed > BURST_NANOS) {
            throw tooMany("send " + lane.perSecond() + " " + lane.plural() + " a second");
        }
        account.paidUntil = now + owed;
    }

    private boolean mayStart(Account account) {
        int kept = account.running == 0 ? 0 : Math.ceilDiv(lane.places(), 3);
        return running < lane.places() - kept;
    }

    private void start(Account account) {
        running++;
        account.running++;
    }

    private void await(Account account) {
        if (waiting >= MOST_WAITING && account.underWay() > 0) {
            throw full();
        }
        var waiter = new Waiter(lock.newCondition());
        if (account.waiters.isEmpty()) {
            rotation.add(account);
        }
        account.waiters.add(waiter);
        waiting++;
        try {
            long left = patience.toNanos();
            while (!waiter.placed && left > 0) {
                left = waiter.called.awaitNanos(left);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        if (!waiter.placed) {
            giveUp(account, waiter);
            throw full();
        }
    }

    private void giveUp(Account account, Waiter waiter) {
        waiting--;
        account.waiters.remove(waiter);
        if (account.waiters.isEmpty()) {
            rotation.remove(account);
        }
    }

    private void leave(Account account) {
        lock.lock();
        try {
            running--;
            account.running--;
            if (!rotation.isEmpty()) {
                callWaiters();
            }
        } finally {
            lock.unlock();
        }
    }

    private void callWaiters() {
        for (Account next : rotation.toArray(Account[]::new)) {
            if (mayStart(next)) {
                Waiter waiter = next.waiters.remove();
                rotation.remove(next);
                if (!next.waiters.isEmpty()) {
                    rotation.add(next);
                }
                waiting--;
                start(next);
                waiter.placed = true;
                waiter.called.signal();
            }
        }
    }

    private static Problem tooMany(String allowance) {
        return Problem.busy(HttpStatus.TOO_MANY_REQUESTS, "One caller may " + allowance + ".");
    }

    private Problem full() {
        return Problem.busy(HttpStatus.SERVICE_UNAVAILABLE, "The service has no place for more " + lane.plural() + ".");
    }
}

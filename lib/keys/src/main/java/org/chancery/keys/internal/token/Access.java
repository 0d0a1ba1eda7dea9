package org.chancery.keys.internal.token;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.Refusals;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.Session;

/** One vault's share of a token: no more calls at once than it has sessions, and none after it is closed. */
final class Access {
    private final Token token;
    private final int callsAtOnce;
    private final Semaphore sessions;
    private final AtomicBoolean closed = new AtomicBoolean();

    Access(TokenSettings settings) {
        try {
            token = Token.acquire(settings);
        } catch (CryptokiException e) {
            throw new VaultException("Cannot open the token '" + settings.label() + "': " + e.getMessage(), e);
        }
        callsAtOnce = token.call(connection -> connection.sessionsOf(settings.sessions()));
        // Fair, so that a ceremony is not starved by a batch.
        sessions = new Semaphore(callsAtOnce, true);
    }

    int callsAtOnce() {
        return callsAtOnce;
    }

    /** The work must bear being repeated. The action completes "Cannot ... on the token". */
    <T> T call(String action, BiFunction<Connection, Session, T> work) {
        sessions.acquireUninterruptibly();
        try {
            if (closed.get()) {
                throw Refusals.closed(token);
            }
            return token.call(connection -> connection.inSession(session -> work.apply(connection, session)));
        } catch (CryptokiException e) {
            throw new VaultException("Cannot " + action + " on " + token + ": " + e.getMessage(), e);
        } finally {
            sessions.release();
        }
    }

    /** For making and destroying keys, which on one token happen one at a time. */
    <T> T change(String action, BiFunction<Connection, Session, T> work) {
        synchronized (token) {
            return call(action, work);
        }
    }

    void close() {
        if (!closed.getAndSet(true)) {
            token.release();
        }
    }

    @Override
    public String toString() {
        return token.toString();
    }
}

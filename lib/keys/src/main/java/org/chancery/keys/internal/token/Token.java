package org.chancery.keys.internal.token;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.chancery.keys.Activation;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.Refusals;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.Libraries;
import org.chancery.keys.internal.cryptoki.Library;
import org.chancery.keys.internal.files.Secret;
import org.jspecify.annotations.Nullable;

/**
 * A token, kept connected. A login belongs to the whole process, so all vaults on one token share one of these. Work
 * runs side by side; only connecting waits for the token to be quiet, so that no thread holds a handle across it.
 */
final class Token {
    private static final List<Token> OPEN = new ArrayList<>();

    private final Library library;
    private final TokenSettings settings;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    private @Nullable Connection connection;
    private int users = 1;

    private Token(Library library, TokenSettings settings) {
        this.library = library;
        this.settings = settings;
        this.connection = new Connection(library, settings);
    }

    /** Each call must be paired with {@link #release}. */
    static Token acquire(TokenSettings settings) {
        synchronized (OPEN) {
            Library library = Libraries.acquire(settings.module(), settings.environment());
            try {
                for (Token token : OPEN) {
                    if (token.library.equals(library) && token.settings.label().equals(settings.label())) {
                        return token.join(settings);
                    }
                }
                OPEN.add(new Token(library, settings));
                return OPEN.getLast();
            } catch (RuntimeException e) {
                Libraries.release(library);
                throw e;
            }
        }
    }

    /** Waits for the work in progress. */
    void release() {
        synchronized (OPEN) {
            Lock alone = lock.writeLock();
            alone.lock();
            try {
                if (--users == 0) {
                    OPEN.remove(this);
                    settings.pin().ifPresent(Secret::forget);
                    disconnect();
                }
                Libraries.release(library);
            } finally {
                alone.unlock();
            }
        }
    }

    /** Does the work, and once more on a new connection if contact was lost. */
    <T> T call(Function<Connection, T> work) {
        Connection used = null;
        Lock shared = lock.readLock();
        shared.lock();
        try {
            used = connection;
            if (used != null && used.current()) {
                return work.apply(used);
            }
        } catch (CryptokiException e) {
            if (!e.lostContact()) {
                throw e;
            }
        } finally {
            shared.unlock();
        }
        return reconnectAndCall(used, work);
    }

    @Override
    public String toString() {
        return "the token '" + settings.label() + "'";
    }

    private <T> T reconnectAndCall(@Nullable Connection failed, Function<Connection, T> work) {
        Connection fresh;
        lock.writeLock().lock();
        try {
            fresh = replace(failed);
            lock.readLock().lock();
        } finally {
            lock.writeLock().unlock();
        }
        try {
            return work.apply(fresh);
        } finally {
            lock.readLock().unlock();
        }
    }

    /** Of the threads that saw one connection fail, only the first replaces it. */
    private Connection replace(@Nullable Connection failed) {
        if (users == 0) {
            throw Refusals.closed(this);
        }
        if (connection == null || connection.equals(failed)) {
            disconnect();
            if (settings.activation() == Activation.PIN_PAD) {
                throw new VaultException(
                        "The login to " + this + " was lost. Close it, and activate it again at its PIN pad");
            }
            Libraries.revive(library);
            connection = new Connection(library, settings);
        }
        return connection;
    }

    private void disconnect() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    /** The token would take any PIN now that the process is logged in, so it is compared here. */
    private Token join(TokenSettings newcomer) {
        // A shared login would outlast the ceremony, and would let PINs be guessed without the token counting.
        if (settings.activation() != Activation.AUTOMATIC || newcomer.activation() != Activation.AUTOMATIC) {
            throw new VaultException("Cannot open " + this + ": it is already open in this process, and a token that an"
                    + " officer activates is not shared. Close the other vault first");
        }
        byte[] pin = newcomer.pin().orElseThrow().read();
        if (!call(current -> current.usesPin(pin))) {
            throw new VaultException(Login.wrongPin(newcomer) + ": this process is logged in to it with another");
        }
        users++;
        return this;
    }
}

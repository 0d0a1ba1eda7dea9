package org.chancery.keys.internal.token;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.Library;
import org.chancery.keys.internal.cryptoki.Session;
import org.chancery.keys.internal.cryptoki.TokenInfo;
import org.chancery.keys.internal.files.Secret;

/** One login to a token, with its pool of sessions. Every handle belongs to one connection and ends with it. */
final class Connection {
    private final Library library;
    private final int libraryStarts;
    private final TokenInfo token;
    private final byte[] pin;
    private final Abilities abilities;
    private final Deque<Session> idle = new ConcurrentLinkedDeque<>();
    private volatile Object era = new Object();

    Connection(Library library, TokenSettings settings) {
        this.library = library;
        this.libraryStarts = library.starts();
        this.token = locate(library, settings.label());
        this.pin = settings.pin().map(Secret::read).orElse(new byte[0]);
        this.abilities = new Abilities(library.mechanisms(token.slot()));
        // This session stays out of the pool and open: a token logs out when its last session closes.
        Session anchor = library.openSession(token.slot());
        try {
            Login.attempt(anchor, settings, token, pin);
        } catch (RuntimeException e) {
            anchor.close();
            Arrays.fill(pin, (byte) 0);
            throw e;
        }
    }

    Abilities abilities() {
        return abilities;
    }

    /** An object handle means the same key for as long as this stays the same. */
    Object era() {
        return era;
    }

    /** A token may give a destroyed key's handle to the next key. */
    void forgetHandles() {
        era = new Object();
    }

    /** How many of the wanted sessions the token has room for. */
    int sessionsOf(int wanted) {
        return token.sessionLimit() < 1 ? wanted : Math.clamp(token.sessionLimit() - 1, 1, wanted);
    }

    boolean usesPin(byte[] other) {
        return MessageDigest.isEqual(pin, other);
    }

    /** After a restart of the module, this connection's handles may name another token's sessions. */
    boolean current() {
        return libraryStarts == library.starts();
    }

    <T> T inSession(Function<Session, T> work) {
        Session pooled = idle.pollFirst();
        Session session = pooled != null ? pooled : library.openSession(token.slot());
        try {
            T result = work.apply(session);
            idle.addFirst(session);
            return result;
        } catch (RuntimeException e) {
            // It may be stuck in the middle of an operation.
            session.close();
            throw e;
        }
    }

    void close() {
        Arrays.fill(pin, (byte) 0);
        if (current()) {
            logOut();
            library.closeAllSessions(token.slot());
        }
    }

    /** Closing the sessions should be enough, but an HSM's client may keep a login beyond them. */
    private void logOut() {
        try {
            library.openSession(token.slot()).logout();
        } catch (CryptokiException outOfReach) {
            // The login ends with the sessions, which are closed next.
        }
    }

    private static TokenInfo locate(Library library, String label) {
        List<TokenInfo> tokens = library.tokens();
        List<TokenInfo> named =
                tokens.stream().filter(token -> token.label().equals(label)).toList();
        if (named.size() == 1) {
            return named.getFirst();
        }
        List<String> labels =
                tokens.stream().map(token -> "'" + token.label() + "'").sorted().toList();
        throw new VaultException("The module " + library
                + (named.isEmpty() ? " has no token" : " has more than one token") + " labelled '" + label + "'. "
                + (labels.isEmpty()
                        ? "It shows no initialized token at all"
                        : "Its tokens are: " + String.join(", ", labels)));
    }
}

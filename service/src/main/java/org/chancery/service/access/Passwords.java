package org.chancery.service.access;

import java.text.Normalizer;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;

/** Argon2id, with the second setting that RFC 9106 recommends: 64 MiB, three passes. */
public final class Passwords {
    public static final int MIN_LENGTH = 12;
    public static final int MAX_LENGTH = 1024;

    private static final Argon2PasswordEncoder ARGON2 = new Argon2PasswordEncoder(16, 32, 4, 64 * 1024, 3);

    // A crowd of sign-ins must not exhaust the heap.
    private static final Semaphore AT_ONCE = new Semaphore(2, true);

    private Passwords() {}

    public static String hash(String password) {
        return inTurn(() -> String.valueOf(ARGON2.encode(normalized(password))));
    }

    static boolean matches(String password, String hash) {
        return inTurn(() -> ARGON2.matches(normalized(password), hash));
    }

    /** Keyboards differ in how they compose accents. */
    private static String normalized(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    private static <T> T inTurn(Supplier<T> work) {
        AT_ONCE.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            AT_ONCE.release();
        }
    }
}

package org.chancery.service.access;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Cipherbox;
import org.springframework.http.HttpStatus;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;

/** Argon2id, with the second setting that RFC 9106 recommends: 64 MiB, three passes. */
public final class Passwords {
    public static final int MIN_LENGTH = 12;
    public static final int MAX_LENGTH = 1024;

    private static final int LANES = 4;
    private static final int KIBIBYTES = 64 * 1024;
    private static final int PASSES = 3;
    private static final Argon2PasswordEncoder ARGON2 = new Argon2PasswordEncoder(16, 32, LANES, KIBIBYTES, PASSES);

    // A crowd of sign-ins must not exhaust the heap.
    private static final Semaphore AT_ONCE = new Semaphore(2, true);
    private static final Semaphore IN_LINE = new Semaphore(16);

    private Passwords() {}

    /** For a check that anybody can ask for. It is refused before it counts as a try, so that a crowd locks nobody out. */
    static <T> T unlessCrowded(Supplier<T> check) {
        if (!IN_LINE.tryAcquire()) {
            throw Problem.busy(HttpStatus.SERVICE_UNAVAILABLE, "Too many people are signing in at once.");
        }
        try {
            return check.get();
        } finally {
            IN_LINE.release();
        }
    }

    static String hash(String password) {
        return inTurn(() -> String.valueOf(ARGON2.encode(normalized(password))));
    }

    static boolean matches(String password, String hash) {
        return inTurn(() -> ARGON2.matches(normalized(password), hash));
    }

    /** A key from a person's password. Stored data depends on these parameters. */
    static byte[] derive(String password, UUID person) {
        var argon2 = new Argon2BytesGenerator();
        return inTurn(() -> {
            argon2.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                    .withSalt(person.toString().getBytes(StandardCharsets.US_ASCII))
                    .withParallelism(LANES)
                    .withMemoryAsKB(KIBIBYTES)
                    .withIterations(PASSES)
                    .build());
            byte[] key = new byte[Cipherbox.KEY_BYTES];
            argon2.generateBytes(normalized(password).getBytes(StandardCharsets.UTF_8), key);
            return key;
        });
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

package org.chancery.keys.internal.cryptoki;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.LongSupplier;

/**
 * Keeps a module's searches apart from its making and destroying of objects. SoftHSM 2.6.1 needs that: a search reads
 * the half-written file of a new key, and the key then fails. On other modules no search waits for a slow key.
 */
final class SearchGuard {
    private static final String SOFTHSM = "SoftHSM project";

    private final ReadWriteLock objects = new ReentrantReadWriteLock();
    private volatile boolean needed;

    void notice(TokenInfo token) {
        if (token.manufacturer().equals(SOFTHSM)) {
            needed = true;
        }
    }

    long around(Function function, LongSupplier call) {
        if (!needed) {
            return call.getAsLong();
        }
        return switch (function) {
            case C_FindObjectsInit -> holding(objects.readLock(), call);
            case C_GenerateKey, C_GenerateKeyPair, C_DestroyObject -> holding(objects.writeLock(), call);
            default -> call.getAsLong();
        };
    }

    private static long holding(Lock lock, LongSupplier call) {
        lock.lock();
        try {
            return call.getAsLong();
        } finally {
            lock.unlock();
        }
    }
}

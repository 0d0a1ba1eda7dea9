package org.chancery.service.database;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Transactions are opened in plain sight, so that a reader can see what is inside one. */
@Component
public final class Transactions {
    private static final ScopedValue<List<Runnable>> AFTERWARDS = ScopedValue.newInstance();

    private final TransactionTemplate template;

    Transactions(PlatformTransactionManager manager) {
        template = new TransactionTemplate(manager);
    }

    public void run(Runnable work) {
        get(() -> {
            work.run();
            return true;
        });
    }

    public <T> T get(Supplier<T> work) {
        return get(work, _ -> true);
    }

    /** Undoes the work unless its result is one to {@code keep}. */
    public <T> T get(Supplier<T> work, Predicate<T> keep) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            return execute(work, keep);
        }
        var afterwards = new ArrayList<Runnable>();
        T result = ScopedValue.where(AFTERWARDS, afterwards).call(() -> execute(work, keep));
        afterwards.forEach(Runnable::run);
        return result;
    }

    private <T> T execute(Supplier<T> work, Predicate<T> keep) {
        return template.execute(status -> {
            T result = work.get();
            if (!keep.test(result)) {
                status.setRollbackOnly();
            }
            return result;
        });
    }

    /** Has the transaction's caller do this once it is committed and its connection is given back. */
    public static void afterwards(Runnable step) {
        AFTERWARDS
                .orElseThrow(() -> new IllegalStateException("This transaction was not opened through Transactions"))
                .add(step);
    }

    /** For what must commit together with its caller's act. */
    public static void requireOne() {
        if (!TransactionSynchronizationManager.isActualTransactionActive()) {
            throw new IllegalStateException("This must run inside the act's transaction");
        }
    }

    /** For calls to an HSM, and for what must be committed before the caller goes on. */
    public static void requireNone() {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            throw new IllegalStateException("This must not run inside a transaction");
        }
    }
}

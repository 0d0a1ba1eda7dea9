package org.chancery.service.database;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** The pool, with a few connections that only urgent work may take: single signatures and probes. */
public final class Reserve extends DelegatingDataSource {
    private static final int KEPT = 6;
    private static final ThreadLocal<Boolean> URGENT = ThreadLocal.withInitial(() -> false);

    private final HikariDataSource pool;
    private final Semaphore shared;

    public Reserve(HikariDataSource pool) {
        super(pool);
        this.pool = pool;
        this.shared = new Semaphore(Math.max(1, pool.getMaximumPoolSize() - KEPT), true);
    }

    /** Ends a thread's claim on the reserve. */
    public interface Urgency extends AutoCloseable {
        @Override
        void close();
    }

    /** Lets this thread take any connection. */
    public static Urgency urgently() {
        boolean before = URGENT.get();
        URGENT.set(true);
        return () -> URGENT.set(before);
    }

    @Override
    public Connection getConnection() throws SQLException {
        if (URGENT.get()) {
            return pool.getConnection();
        }
        awaitShare();
        try {
            return counted(pool.getConnection());
        } catch (SQLException | RuntimeException e) {
            shared.release();
            throw e;
        }
    }

    private void awaitShare() throws SQLException {
        try {
            if (!shared.tryAcquire(pool.getConnectionTimeout(), TimeUnit.MILLISECONDS)) {
                throw new SQLTransientConnectionException("Every connection for ordinary work is in use");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLTransientConnectionException("Stopped while waiting for a connection", e);
        }
    }

    /** Gives its share back when it is closed. */
    private Connection counted(Connection connection) {
        var open = new AtomicBoolean(true);
        return (Connection) proxy(Connection.class, (counted, method, arguments) -> {
            try {
                Object result = call(connection, method, arguments);
                return result instanceof Statement statement
                        ? owned(statement, method.getReturnType(), counted)
                        : result;
            } finally {
                if (method.getName().equals("close") && open.getAndSet(false)) {
                    shared.release();
                }
            }
        });
    }

    /** A stream of rows closes the connection that its statement names, so that must be the counted one. */
    private static Object owned(Statement statement, Class<?> type, Object owner) {
        return proxy(
                type,
                (_, method, arguments) ->
                        method.getName().equals("getConnection") ? owner : call(statement, method, arguments));
    }

    @SuppressWarnings("ReferenceEquality") // each equals only itself
    private static Object proxy(Class<?> type, InvocationHandler handler) {
        return Proxy.newProxyInstance(
                Reserve.class.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> method.getName().equals("equals")
                        ? self == arguments[0]
                        : handler.invoke(self, method, arguments));
    }

    private static @Nullable Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }
}

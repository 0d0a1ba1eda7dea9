package org.chancery.service.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * A real PostgreSQL server that keeps its data in one folder. It is durable, listens on loopback only, and admits only
 * the generated passwords. It stops when it is closed or when this process ends, however that happens.
 */
public final class EmbeddedPostgres implements AutoCloseable {
    private final FolderLock lock;
    private final Keeper server;
    private final String password;
    private final String servicePassword;

    private EmbeddedPostgres(FolderLock lock, Keeper server, String password, String servicePassword) {
        this.lock = lock;
        this.server = server;
        this.password = password;
        this.servicePassword = servicePassword;
    }

    /**
     * Makes the folder and the database if they are new, recovers from any crash, and returns once connections are
     * accepted.
     *
     * @throws IllegalStateException if another Chancery is using the folder, or the server cannot run
     * @throws UncheckedIOException if the folder cannot be read or written
     */
    public static EmbeddedPostgres start(Path folder) {
        try {
            FolderLock lock = FolderLock.take(folder);
            try {
                Cluster cluster = Cluster.open(lock.folder());
                String password = cluster.password();
                String servicePassword = cluster.servicePassword();
                return new EmbeddedPostgres(lock, new Keeper(cluster), password, servicePassword);
            } catch (IOException | RuntimeException e) {
                lock.release();
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The port is a free one, and differs from start to start. */
    public String jdbcUrl() {
        return "jdbc:postgresql://" + Server.ADDRESS + ":" + server.port() + "/" + Cluster.NAME;
    }

    /** Owns the database and may create others, but is no superuser. */
    public String user() {
        return Cluster.NAME;
    }

    public String password() {
        return password;
    }

    /** Owns nothing, and may do only what the owner grants it. */
    public String serviceUser() {
        return Cluster.SERVICE;
    }

    public String servicePassword() {
        return servicePassword;
    }

    /** Ends open sessions, and waits for a clean shutdown. */
    @Override
    public void close() {
        try {
            server.stop();
        } finally {
            lock.release();
        }
    }
}

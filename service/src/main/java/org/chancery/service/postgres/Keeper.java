package org.chancery.service.postgres;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a server running. PostgreSQL mends a crashed backend itself, but stays down when its recovery meets a full disk. */
final class Keeper {
    private static final Logger LOG = LoggerFactory.getLogger(Keeper.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Cluster cluster;
    private final int port;
    private final CountDownLatch dismissed = new CountDownLatch(1);
    private final Thread watcher;
    private volatile Server server;

    Keeper(Cluster cluster) throws IOException {
        this.cluster = cluster;
        server = Server.start(cluster);
        port = server.port();
        watcher = Thread.ofPlatform().name("postgres-keeper").daemon().unstarted(this::watch);
        watcher.start();
    }

    /** It stays the same across restarts. */
    int port() {
        return port;
    }

    void stop() {
        dismissed.countDown();
        Processes.await(Server.PATIENCE, () -> !watcher.isAlive());
        server.stop();
    }

    private void watch() {
        while (!dismissedWithin(PAUSE)) {
            if (!server.isAlive()) {
                restart();
            }
        }
    }

    private boolean dismissedWithin(Duration time) {
        try {
            return dismissed.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            return true;
        }
    }

    private void restart() {
        try {
            Orphans.end(cluster.data());
            server = Server.restart(cluster, port);
            LOG.warn("The embedded PostgreSQL had stopped, and was started again");
        } catch (IOException | RuntimeException e) {
            LOG.error("The embedded PostgreSQL is down, and will be tried again: {}", e.getMessage());
        }
    }
}

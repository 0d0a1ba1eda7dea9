package org.chancery.service.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;

/** A running postmaster. */
final class Server {
    static final String ADDRESS = "127.0.0.1";
    static final String PID_FILE = "postmaster.pid";

    private static final int STATUS_LINE = 7;
    private static final int PORTS_TRIED = 5;

    // Recovery may have to replay gigabytes of write-ahead log, and a shutdown to flush them.
    static final Duration PATIENCE = Duration.ofMinutes(15);

    private final int port;
    private final Process postmaster;
    private final Process stopper;

    private Server(Cluster cluster, int port) throws IOException {
        this.port = port;
        postmaster = cluster.startServer(port);
        stopper = Processes.interruptOnClose(postmaster.pid());
        // Once the postmaster is gone, its number may pass to a process that must not be signalled.
        var _ = postmaster.onExit().thenRun(stopper.toHandle()::destroyForcibly);
    }

    static Server start(Cluster cluster) throws IOException {
        for (int attempt = 1; ; attempt++) {
            var server = new Server(cluster, freePort());
            if (server.comesUp(cluster)) {
                return server;
            }
            boolean portWasTaken = cluster.log().latest().contains("Address already in use");
            if (!portWasTaken || attempt == PORTS_TRIED) {
                throw cluster.log().failure("The embedded PostgreSQL did not start");
            }
        }
    }

    /** On the port that its clients know. */
    static Server restart(Cluster cluster, int port) throws IOException {
        var server = new Server(cluster, port);
        if (!server.comesUp(cluster)) {
            throw cluster.log().failure("It did not start");
        }
        return server;
    }

    int port() {
        return port;
    }

    boolean isAlive() {
        return postmaster.isAlive();
    }

    void stop() {
        try {
            if (postmaster.isAlive()) {
                Processes.interruptOnClose(postmaster.pid()).getOutputStream().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!Processes.await(PATIENCE, () -> !postmaster.isAlive())) {
            postmaster.destroyForcibly();
        }
        stopper.toHandle().destroyForcibly();
    }

    private boolean comesUp(Cluster cluster) {
        Processes.await(PATIENCE, () -> isReady(cluster) || !postmaster.isAlive());
        if (isReady(cluster) && postmaster.isAlive()) {
            return true;
        }
        stop();
        return false;
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.ofLiteral(ADDRESS))) {
            return socket.getLocalPort();
        }
    }

    private static boolean isReady(Cluster cluster) {
        try {
            List<String> lines = Files.readAllLines(cluster.data().resolve(PID_FILE), StandardCharsets.ISO_8859_1);
            return lines.size() > STATUS_LINE && lines.get(STATUS_LINE).startsWith("ready");
        } catch (IOException notWrittenYet) {
            return false;
        }
    }
}

package org.chancery.bench.badday;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A replica's network path to the database, on loopback. */
final class Wire implements AutoCloseable {
    private final ServerSocket entrance = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final int database;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private volatile State state = State.WHOLE;

    private enum State {
        WHOLE,
        /** Takes every byte, and passes none on. */
        SILENT,
        /** Lets questions through, and loses the answers, so that a commit can succeed unheard. */
        ONE_WAY,
        REFUSING
    }

    Wire(int database) throws IOException {
        this.database = database;
        Thread.ofVirtual().start(this::accept);
    }

    int port() {
        return entrance.getLocalPort();
    }

    int connections() {
        return sockets.size() / 2;
    }

    void silence() {
        state = State.SILENT;
    }

    void loseAnswers() {
        state = State.ONE_WAY;
    }

    void refuse() {
        state = State.REFUSING;
        sockets.forEach(this::hangUp);
    }

    /** The old connections have lost bytes, and are reset. */
    void restore() {
        refuse();
        state = State.WHOLE;
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        refuse();
    }

    private void accept() {
        while (!entrance.isClosed()) {
            try {
                connect(entrance.accept());
            } catch (IOException closedOrRefused) {
                // The replica sees its connection end.
            }
        }
    }

    private void connect(Socket replica) throws IOException {
        sockets.add(replica);
        try {
            if (state == State.REFUSING) {
                throw new IOException("cut");
            }
            var server = new Socket(InetAddress.getLoopbackAddress(), database);
            sockets.add(server);
            Thread.ofPlatform().daemon().start(() -> carry(replica, server, EnumSet.of(State.WHOLE, State.ONE_WAY)));
            Thread.ofPlatform().daemon().start(() -> carry(server, replica, EnumSet.of(State.WHOLE)));
        } catch (IOException e) {
            hangUp(replica);
            throw e;
        }
    }

    private void carry(Socket from, Socket to, Set<State> passing) {
        byte[] buffer = new byte[1 << 16];
        try {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                if (passing.contains(state)) {
                    to.getOutputStream().write(buffer, 0, count);
                }
            }
        } catch (IOException ended) {
            // Either side has gone, and the other follows below.
        } finally {
            hangUp(from);
            hangUp(to);
        }
    }

    private void hangUp(Socket socket) {
        sockets.remove(socket);
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

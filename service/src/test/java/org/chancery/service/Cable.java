package org.chancery.service;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.chancery.service.database.Database;

/** Lies between a service and the tests' database, and can be pulled. */
final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Database database;
    private final URI server;
    private volatile boolean pulled;

    Cable(Database database) throws IOException {
        this.database = database;
        this.server = URI.create(database.url().substring("jdbc:".length()));
        Thread.startVirtualThread(this::accept);
    }

    Database end() {
        String url = database.url().replace(server.getAuthority(), "127.0.0.1:" + listener.getLocalPort());
        return new Database(url, database.user(), database.password());
    }

    void pull() throws IOException {
        pulled = true;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    void plug() {
        pulled = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        pull();
    }

    private void accept() {
        try {
            while (true) {
                Socket near = listener.accept();
                if (pulled) {
                    near.close();
                    continue;
                }
                var far = new Socket(server.getHost(), server.getPort());
                sockets.addAll(List.of(near, far));
                Thread.startVirtualThread(() -> carry(near, far));
                Thread.startVirtualThread(() -> carry(far, near));
            }
        } catch (IOException _) {
            pulled = true;
        }
    }

    private static void carry(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException _) {
            // It was pulled.
        }
    }
}

package org.chancery.bench.badday;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.UUID;

/** Requests whose sender goes away, with a reset of the connection. */
record Abandonment(Replica replica, String token) {
    void document(Order order, Duration after) throws IOException, InterruptedException {
        byte[] body = order.body();
        send("POST /api/v1/documents", "Content-Type: application/json\r\n", body, body.length, after);
    }

    /** Sends only this share of the batch. */
    void batch(Order order, double share, Duration after) throws IOException, InterruptedException {
        byte[] body = order.body();
        String headers = "Content-Type: application/x-ndjson\r\nIdempotency-Key: " + order.key() + "\r\n";
        send("POST /api/v1/batches/hashes", headers, body, (int) (body.length * share), after);
    }

    void results(UUID batch, Duration after) throws IOException, InterruptedException {
        send("GET /api/v1/batches/" + batch + "/results", "", new byte[0], 0, after);
    }

    private void send(String request, String headers, byte[] body, int sent, Duration after)
            throws IOException, InterruptedException {
        String head = "%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n%s\r\n"
                .formatted(request, replica.url().getAuthority(), token, body.length, headers);
        try (var socket = new Socket(replica.url().getHost(), replica.url().getPort())) {
            socket.setSoLinger(true, 0);
            socket.getOutputStream().write(head.getBytes(StandardCharsets.US_ASCII));
            socket.getOutputStream().write(body, 0, sent);
            Thread.sleep(after);
        }
    }
}

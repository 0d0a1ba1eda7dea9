package org.chancery.bench.overload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One request on a connection of its own, byte by byte as it is told: no well-behaved client would send these. */
record Call(URI server, String methodAndPath, List<String> headers) {
    static final String CLOSED = "closed";

    private static final int HANG_MILLIS = 90_000;

    /** What is sent after the headers. It may never end. */
    interface Body {
        void write(OutputStream out) throws IOException, InterruptedException;
    }

    /** The status, or {@link #CLOSED}. A 429 or 503 without {@code Retry-After} says so. */
    record Answer(String status, Duration time) {}

    static Call to(URI server, String methodAndPath) {
        return new Call(server, methodAndPath, List.of("Host: localhost", "Connection: close"));
    }

    Call with(String header) {
        var all = new ArrayList<>(headers);
        all.add(header);
        return new Call(server, methodAndPath, all);
    }

    Call as(String token) {
        return with("Authorization: Bearer " + token);
    }

    Call of(String mediaType) {
        return with("Content-Type: " + mediaType);
    }

    Answer send() {
        return send(_ -> {});
    }

    Answer send(String text) {
        return send(text.getBytes(ISO_8859_1));
    }

    Answer send(byte[] body) {
        return with("Content-Length: " + body.length).send(out -> out.write(body));
    }

    Answer send(Body body) {
        return exchange("\r\n\r\n", body);
    }

    /** Repeats the filler for as long as the service listens. */
    Answer sendEndless(char filler) {
        byte[] chunk = ("10000\r\n" + String.valueOf(filler).repeat(0x10000) + "\r\n").getBytes(ISO_8859_1);
        return with("Transfer-Encoding: chunked").send(out -> {
            while (true) {
                out.write(chunk);
            }
        });
    }

    /** Goes on within the last header. */
    Answer sendWithinHeaders(Body more) {
        return exchange("", more);
    }

    private Answer exchange(String end, Body body) {
        long start = System.nanoTime();
        String status;
        try (var socket = new Socket(server.getHost(), server.getPort())) {
            socket.setSoTimeout(HANG_MILLIS);
            socket.setTcpNoDelay(true);
            OutputStream out = socket.getOutputStream();
            out.write((methodAndPath + " HTTP/1.1\r\n" + String.join("\r\n", headers) + end).getBytes(ISO_8859_1));
            Thread.ofVirtual().start(() -> write(body, out));
            status = status(new BufferedInputStream(socket.getInputStream()));
        } catch (IOException _) {
            status = CLOSED;
        }
        return new Answer(status, Duration.ofNanos(System.nanoTime() - start));
    }

    private static void write(Body body, OutputStream out) {
        try {
            body.write(out);
        } catch (IOException | InterruptedException _) {
            // The answer has come, or the service has hung up.
        }
    }

    private static String status(InputStream in) throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            int next = in.read();
            if (next < 0) {
                return CLOSED;
            }
            head.append((char) next);
        }
        String status = head.substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length());
        boolean told = head.toString().toLowerCase(Locale.ROOT).contains("\nretry-after: ");
        if (status.startsWith("2")) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return status.matches("429|503") && !told ? status + " without Retry-After" : status;
    }
}

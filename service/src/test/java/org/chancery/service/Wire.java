package org.chancery.service;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.util.stream.Collectors;

/** A connection to the service, for requests that are unfinished or are not quite HTTP. */
final class Wire implements AutoCloseable {
    private static final int HANG_MILLIS = 120_000;

    private final Socket socket;
    private final BufferedReader in;

    Wire(Office office) throws IOException {
        URI url = office.service.url();
        socket = new Socket(url.getHost(), url.getPort());
        socket.setSoTimeout(HANG_MILLIS);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    }

    /** Sends a request up to where its body would begin. */
    Wire begin(String methodAndPath, String token, String... headers) throws IOException {
        String authorization = token == null ? "" : "Authorization: Bearer " + token + "\r\n";
        return send(methodAndPath + " HTTP/1.1\r\nHost: localhost\r\n" + authorization + String.join("\r\n", headers)
                + "\r\n\r\n");
    }

    Wire send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
        return this;
    }

    /** The status line and headers of the next answer. */
    String head() {
        return in.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}

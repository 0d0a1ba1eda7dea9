package org.chancery.cli.remote;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.ChanceryClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which service to call, and as whom. Secrets come from files or the environment, never from the process list. */
public final class Connection {
    private static final String LOCAL = "http://127.0.0.1:8303";

    @Option(
            names = "--server",
            paramLabel = "URL",
            defaultValue = "${env:CHANCERY_SERVER:-" + LOCAL + "}",
            description = "The service (default: CHANCERY_SERVER, or else " + LOCAL + ").")
    private String server = "";

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "Holds a session or API token (default: the token in CHANCERY_TOKEN).")
    private @Nullable Path tokenFile;

    private final ClientTls tls = new ClientTls();

    /** A token outranks a client certificate. */
    public ChanceryClient client() {
        boolean byCertificate = tls.hasCertificate() && !hasToken();
        return byCertificate ? anonymous() : anonymous().as(token());
    }

    /** The bootstrap secret is asked for, unless it is given as any token is. */
    ChanceryClient bootstrap() {
        return hasToken()
                ? client()
                : anonymous()
                        .as(Secrets.ask("The bootstrap secret", "--token-file or CHANCERY_TOKEN")
                                .strip());
    }

    /** Any call may take long: the service may be busy, or its HSM slow to make a key. */
    ChanceryClient anonymous() {
        Progress.beginIfIdle("Waiting for the service");
        URI url = url();
        if ("https".equals(url.getScheme())) {
            return ChanceryClient.of(url, tls.context());
        }
        if (tls.requiresHybrid() || (tls.hasCertificate() && !hasToken())) {
            throw new IllegalArgumentException(
                    "A client certificate, or a required hybrid key exchange, needs an https URL for the server");
        }
        return ChanceryClient.of(url);
    }

    private URI url() {
        try {
            return new URI(server.isBlank() ? LOCAL : server.strip());
        } catch (URISyntaxException e) {
            // Its own message quotes the URL, with any password in it.
            throw new IllegalArgumentException("The server's URL cannot be read: " + e.getReason());
        }
    }

    private boolean hasToken() {
        return tokenFile != null
                || !System.getenv().getOrDefault("CHANCERY_TOKEN", "").isBlank();
    }

    private String token() {
        if (tokenFile != null) {
            return Secrets.read(tokenFile).strip();
        }
        String token = System.getenv("CHANCERY_TOKEN");
        if (token == null || token.isBlank()) {
            throw new IllegalArgumentException(
                    "No token: give --token-file or set CHANCERY_TOKEN. People get one from 'chancery login'."
                            + " A machine may set " + ClientTls.CERTIFICATE + " instead.");
        }
        return token.strip();
    }
}

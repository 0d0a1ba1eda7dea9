package org.chancery.cli.remote;

import java.net.URI;
import java.nio.file.Path;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.ChanceryClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which service to call, and as whom. Secrets come from files or the environment, never from the process list. */
public final class Connection {
    @Option(
            names = "--server",
            paramLabel = "URL",
            defaultValue = "${env:CHANCERY_SERVER:-http://127.0.0.1:8303}",
            description = "The service (default: CHANCERY_SERVER, or else http://127.0.0.1:8303).")
    private String server = "";

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "Holds a session or API token (default: the token in CHANCERY_TOKEN).")
    private @Nullable Path tokenFile;

    public ChanceryClient client() {
        return anonymous().as(token());
    }

    /** The bootstrap secret is asked for, unless it is given as any token is. */
    ChanceryClient bootstrap() {
        boolean given = tokenFile != null || System.getenv("CHANCERY_TOKEN") != null;
        return given
                ? client()
                : anonymous()
                        .as(Secrets.ask("The bootstrap secret", "--token-file or CHANCERY_TOKEN")
                                .strip());
    }

    ChanceryClient anonymous() {
        return ChanceryClient.of(URI.create(server));
    }

    private String token() {
        if (tokenFile != null) {
            return Secrets.read(tokenFile).strip();
        }
        String token = System.getenv("CHANCERY_TOKEN");
        if (token == null || token.isBlank()) {
            throw new IllegalArgumentException(
                    "No token: give --token-file or set CHANCERY_TOKEN. People get one from 'chancery login'.");
        }
        return token.strip();
    }
}

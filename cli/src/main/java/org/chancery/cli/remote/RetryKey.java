package org.chancery.cli.remote;

import org.chancery.client.ChanceryClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of each command that creates something. */
public final class RetryKey {
    @Option(
            names = "--idempotency-key",
            paramLabel = "KEY",
            description = "Makes the command safe to repeat: a repeat returns what the first one made.")
    private @Nullable String key;

    public ChanceryClient client(Remote remote) {
        return key == null ? remote.client() : remote.client().withIdempotencyKey(key);
    }
}

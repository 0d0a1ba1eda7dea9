package org.chancery.cli.remote;

import java.util.UUID;
import org.chancery.client.Csca;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code csca rollover} commands. */
@Command(
        name = "rollover",
        description = "Take a key from 'csca new-key' through its stages: backed-up, notified, activate.")
final class RolloverCommand {
    private static final String KEY = "The key's id, as 'csca keys' shows it.";

    @Command(name = "backed-up", description = "Record that the vendor's backup of the key was made and tested.")
    void backedUp(
            @Parameters(paramLabel = "KEY", description = KEY) UUID key,
            @Option(names = "--note", required = true, paramLabel = "TEXT", description = "How, and where it is kept.")
                    String note,
            @Mixin Remote remote) {
        report(remote.client().csca().confirmBackup(key, note), remote);
    }

    @Command(description = "Record that other states were notified, and publish the root and the link.")
    void notified(
            @Parameters(paramLabel = "KEY", description = KEY) UUID key,
            @Option(names = "--note", required = true, paramLabel = "TEXT", description = "How.") String note,
            @Mixin Remote remote) {
        report(remote.client().csca().recordNotice(key, note), remote);
    }

    @Command(description = "Request that the key take over.")
    void activate(
            @Parameters(paramLabel = "KEY", description = KEY) UUID key,
            @Option(names = "--early", description = "Even though the notice is less than 90 days old.") boolean early,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).csca().requestActivation(key, early));
    }

    @Command(description = "Retire a key that was never active.")
    void abandon(
            @Parameters(paramLabel = "KEY", description = KEY) UUID key,
            @Option(names = "--note", required = true, paramLabel = "TEXT", description = "Why.") String note,
            @Mixin Remote remote) {
        report(remote.client().csca().abandon(key, note), remote);
    }

    private static void report(Csca.Key key, Remote remote) {
        remote.done(key, "Generation " + key.generation() + " of the " + key.line() + " line is " + key.state() + ".");
    }
}

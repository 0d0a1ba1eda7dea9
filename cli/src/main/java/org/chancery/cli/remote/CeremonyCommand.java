package org.chancery.cli.remote;

import java.io.Console;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Ceremonies;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code ceremony} commands. */
@Command(name = "ceremony", description = "Read, approve and reject what officers have requested.")
public final class CeremonyCommand {

    @Command(description = "List the ceremonies.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().ceremonies().list(),
                "Id|Kind|State|Requested by|Approved by",
                ceremony -> Stream.of(
                        ceremony.id(),
                        ceremony.kind(),
                        ceremony.state(),
                        ceremony.requestedBy(),
                        ceremony.approvedBy()));
    }

    @Command(description = "Show what a ceremony does, and its digest.")
    void show(@Parameters(paramLabel = "ID", description = "The ceremony.") UUID id, @Mixin Remote remote) {
        Ceremony ceremony = remote.client().ceremonies().get(id);
        remote.done(ceremony, describe(ceremony));
    }

    @Command(description = "Approve another officer's request, which executes it.")
    void approve(
            @Parameters(paramLabel = "ID", description = "The ceremony.") UUID id,
            @Option(
                            names = "--digest",
                            paramLabel = "HEX",
                            description = "Approve without asking, if this is its digest.")
                    @Nullable
                    String digest,
            @Option(names = "--yes", description = "Approve without asking.") boolean yes,
            @Mixin Remote remote) {
        Ceremonies ceremonies = remote.client().ceremonies();
        Ceremony ceremony = ceremonies.get(id);
        remote.output().note(describe(ceremony));
        if (digest == null && !yes) {
            confirm();
        }
        report(ceremonies.approve(id, Objects.requireNonNullElse(digest, ceremony.digest())), remote);
    }

    @Command(description = "Reject a request, or withdraw your own.")
    void reject(
            @Parameters(paramLabel = "ID", description = "The ceremony.") UUID id,
            @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why; it goes on record.")
                    String reason,
            @Mixin Remote remote) {
        report(remote.client().ceremonies().reject(id, reason), remote);
    }

    @Command(description = "Try an approved ceremony again after its execution failed.")
    void execute(@Parameters(paramLabel = "ID", description = "The ceremony.") UUID id, @Mixin Remote remote) {
        report(remote.client().ceremonies().execute(id), remote);
    }

    private static void report(Ceremony ceremony, Remote remote) {
        remote.done(ceremony, "The ceremony " + ceremony.id() + " is " + ceremony.state() + ".");
    }

    private static String describe(Ceremony ceremony) {
        String note = ceremony.note() == null ? "" : "\nNote: " + ceremony.note();
        return "%s\nRequested by %s, and now %s.\nDigest: %s%s"
                .formatted(ceremony.summary(), ceremony.requestedBy(), ceremony.state(), ceremony.digest(), note);
    }

    private static void confirm() {
        Console console = Secrets.terminal("--digest or --yes");
        if (!"yes".equalsIgnoreCase(console.readLine("Type yes to approve: "))) {
            throw new IllegalArgumentException("Not approved");
        }
    }
}

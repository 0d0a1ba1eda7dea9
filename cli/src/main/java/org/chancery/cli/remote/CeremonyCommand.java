package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code ceremony} commands. */
@Command(name = "ceremony", description = "Read, approve and reject what officers have requested.")
public final class CeremonyCommand {
    private static final String CEREMONY = "The ceremony.";

    @Command(description = "List the ceremonies.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().ceremonies().list(),
                "Id|Kind|State|Requested by|Approved by|Result",
                ceremony -> Stream.of(
                        ceremony.id(),
                        ceremony.kind(),
                        ceremony.state(),
                        ceremony.requestedBy(),
                        ceremony.approvedBy(),
                        ceremony.result()));
    }

    @Command(description = "Show what a ceremony does, and its digest.")
    void show(@Parameters(paramLabel = "ID", description = CEREMONY) UUID id, @Mixin Remote remote) {
        Ceremony ceremony = remote.client().ceremonies().get(id);
        remote.done(ceremony, describe(ceremony, remote.client()));
    }

    @Command(description = "Approve another officer's request with your second factor. The last approval executes it.")
    void approve(
            @Parameters(paramLabel = "ID", description = CEREMONY) UUID id,
            @Option(names = "--digest", paramLabel = "HEX", description = "Approve only if this is its digest.")
                    @Nullable
                    String digest,
            @Option(
                            names = "--code",
                            paramLabel = "DIGITS",
                            description = "Your authenticator's code (default: show the ceremony, and ask).")
                    @Nullable
                    String code,
            @Option(
                            names = "--second-factor-file",
                            paramLabel = "FILE",
                            description = "On a test installation, make the code from this secret.")
                    @Nullable
                    Path secondFactor,
            @Mixin Remote remote)
            throws InterruptedException {
        ChanceryClient client = remote.client();
        Ceremony ceremony = client.ceremonies().get(id);
        remote.output().note(describe(ceremony, client));
        String approved = Objects.requireNonNullElse(digest, ceremony.digest());
        if (secondFactor == null) {
            report(
                    client.ceremonies()
                            .approve(
                                    id,
                                    approved,
                                    code != null ? code : Secrets.ask("To approve, type your code", "--code")),
                    remote);
        } else if (client.installation().production()) {
            throw new IllegalArgumentException(
                    "A file is no second factor. On a production installation, use your authenticator.");
        } else {
            report(
                    client.ceremonies()
                            .approve(
                                    id,
                                    approved,
                                    new Authenticator(Secrets.read(secondFactor).strip())),
                    remote);
        }
    }

    @Command(description = "Reject a request, or withdraw your own.")
    void reject(
            @Parameters(paramLabel = "ID", description = CEREMONY) UUID id,
            @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why; it goes on record.")
                    String reason,
            @Mixin Remote remote) {
        report(remote.client().ceremonies().reject(id, reason), remote);
    }

    @Command(description = "Execute an approved ceremony whose vault needs a PIN, or whose execution failed.")
    void execute(
            @Parameters(paramLabel = "ID", description = CEREMONY) UUID id,
            @Mixin PinOptions pins,
            @Mixin Remote remote) {
        report(remote.client().ceremonies().execute(id, pins.read()), remote);
    }

    @Command(description = "Print a ceremony's record, to sign and file.")
    void record(@Parameters(paramLabel = "ID", description = CEREMONY) UUID id, @Mixin Remote remote) {
        String record = remote.client().ceremonies().record(id);
        remote.done(Map.of("record", record), record.stripTrailing());
    }

    /** Prints the id of what an executed ceremony made, and otherwise where it stands. */
    private static void report(Ceremony ceremony, Remote remote) {
        if (ceremony.result() == null) {
            remote.done(ceremony, status(ceremony));
        } else {
            remote.made(ceremony, ceremony.result(), "Executed.\n" + String.join("\n", ceremony.produced()));
        }
    }

    private static String describe(Ceremony ceremony, ChanceryClient client) {
        String impact = ImpactText.of(ceremony, client).map(text -> "\n" + text).orElse("");
        return "%s%s\nRequested by %s. Digest: %s\n%s"
                .formatted(ceremony.summary(), impact, ceremony.requestedBy(), ceremony.digest(), status(ceremony));
    }

    private static String status(Ceremony ceremony) {
        return "It is %s, with %d of %d approvals.%s"
                .formatted(
                        ceremony.state(),
                        ceremony.approvedBy().size(),
                        ceremony.approvalsNeeded(),
                        ceremony.note() == null ? "" : " " + ceremony.note());
    }
}

package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Restoration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code restoration} commands. */
@Command(name = "restoration", description = "Let signing go on after the database was restored.")
public final class RestorationCommand {
    @Command(description = "Show whether signing is stopped and what was forgotten, and exit with 1 if it is.")
    int status(@Mixin Remote remote) {
        Restoration.Situation situation = remote.client().restoration().situation();
        remote.done(situation, describe(situation));
        return situation.state().equals("clear") ? Exit.GOOD : Exit.INVALID;
    }

    @Command(description = "Request that the last published CRLs be taken in, and every Document Signer retired.")
    void finish(
            @Option(
                            names = "--crl",
                            paramLabel = "FILE",
                            description = "A line's last published CRL. One for each line.")
                    @Nullable
                    List<Path> crls,
            @Option(
                            names = "--certificate",
                            paramLabel = "FILE",
                            description = "A certificate that the CSCA has issued and forgotten. Repeatable.")
                    @Nullable
                    List<Path> certificates,
            @Option(
                            names = "--accept-loss",
                            description =
                                    "Go on although the last CRL, the CSCA's active key or the high-water mark cannot be had back.")
                    boolean acceptLoss,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).restoration().requestEnd(read(crls), read(certificates), acceptLoss));
    }

    @Command(description = "Where the high-water mark is missing: say that the database was restored.")
    void declare(@Mixin Remote remote) {
        Restoration.Situation situation = remote.client().restoration().declare();
        remote.done(situation, describe(situation) + "\nEvery session has ended, so sign in again.");
    }

    @Command(
            name = "new-mark",
            description = "Where the high-water mark is missing: request a new one for a whole database.")
    void newMark(
            @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "How the mark was lost.")
                    String reason,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).restoration().requestNewMark(reason));
    }

    private static List<byte[]> read(@Nullable List<Path> files) {
        return files == null ? List.of() : files.stream().map(Upload::read).toList();
    }

    private static String describe(Restoration.Situation situation) {
        return switch (situation.state()) {
            case "clear" -> "The database has reached its high-water mark. Signing is not stopped.";
            case "restored" -> stopped(situation);
            case "mark-missing" -> """
                    Signing waits, because the high-water mark is not in its folder. Put it back if you can. Otherwise:
                      if the database was restored, or may have been:  chancery restoration declare
                      if it was not:                                   chancery restoration new-mark --reason TEXT\
                    """;
            default ->
                "Signing waits until the high-water mark can be read and written. For the cause: chancery warnings";
        };
    }

    private static String stopped(Restoration.Situation situation) {
        var lines = new ArrayList<String>();
        lines.add("Signing is stopped, because the database was put back to an earlier state.");
        if (!situation.forgotten().isEmpty()) {
            lines.add("By the high-water mark, it has forgotten:");
            situation.forgotten().forEach(loss -> lines.add("  " + loss.text()));
        }
        situation.lines().forEach(last -> lines.add(wanted(last)));
        lines.add("Document Signers to be retired: " + situation.signers().size() + ".");
        lines.add("Next: chancery restoration finish"
                + " --crl FILE".repeat(situation.lines().size()));
        return String.join("\n", lines);
    }

    private static String wanted(Restoration.LastCrl last) {
        String start = "Bring the " + last.line() + " line's last published CRL";
        if (last.marked() != null) {
            return start + ", number " + last.marked() + ".";
        }
        return start + (last.held() == null ? ", if it has one." : ", number " + last.held() + " or later.");
    }
}

package org.chancery.cli.remote;

import java.time.LocalDate;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.client.Signer;
import org.chancery.icao.signing.Mode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code mode} commands. */
@Command(name = "mode", description = "Choose the road to post-quantum signatures, by type of document and day.")
public final class ModeCommand {
    @Command(description = "Request a mode.")
    void set(
            @Parameters(paramLabel = "MODE", description = "classical, post-quantum, hybrid-1 or hybrid-2.")
                    String mode,
            @Option(
                            names = "--type",
                            paramLabel = "CODE",
                            description =
                                    "A document code such as PD, or P for all passports (default: all documents).")
                    @Nullable
                    String type,
            @Option(names = "--facility", paramLabel = "NAME", description = "Only at this facility (default: at all).")
                    @Nullable
                    String facility,
            @Option(
                            names = "--from",
                            paramLabel = "YYYY-MM-DD",
                            description = "The first day, in UTC (default: today).")
                    @Nullable
                    LocalDate from,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        var wanted = new Signer.NewMode(Mode.named(mode).toString(), facility, type, from);
        remote.requested(retry.client(remote).signer().requestMode(wanted));
    }

    @Command(description = "List the modes that were set. Of those that apply to a document, the last one counts.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().signer().modes(),
                "From|Type|Facility|Mode|Standing",
                rule -> Stream.of(
                        rule.from(),
                        Objects.toString(rule.documentType(), "all"),
                        Objects.toString(rule.facility(), "all"),
                        rule.mode(),
                        rule.standing()));
    }
}

package org.chancery.cli.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Reports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code report} commands. */
@Command(name = "report", description = "Fetch and verify the signed reports that account for a batch's documents.")
public final class ReportCommand {

    @Command(description = "Save a batch's report as it stands now, and show its totals.")
    int fetch(
            @Parameters(paramLabel = "ID", description = "The batch.") UUID id,
            @Option(names = "--out", required = true, paramLabel = "FILE", description = "A new file.") Path file,
            @Mixin Remote remote)
            throws IOException {
        Reports reports = remote.client().reports();
        NewFile.write(file, out -> reports.write(id, Progress.writing("Downloading", out)));
        return show(ReportFile.verify(file, reports.fingerprint()), remote.output());
    }

    @Command(description = "Check a report's signature, and that it accounts for every document. Needs no service.")
    int verify(
            @Parameters(paramLabel = "FILE", description = "The report.") Path file,
            @Option(
                            names = "--fingerprint",
                            required = true,
                            paramLabel = "HEX",
                            description = "Of the installation's key, as 'report key' prints it there.")
                    String fingerprint,
            @Mixin Output output)
            throws IOException {
        String hex = fingerprint.replaceAll("[\\s:]", "");
        if (!hex.matches("\\p{XDigit}{64}")) {
            throw new IllegalArgumentException("--fingerprint must be 64 hex digits");
        }
        return show(ReportFile.verify(file, hex), output);
    }

    @Command(description = "Print the fingerprint of the key that signs this installation's reports.")
    void key(@Mixin Remote remote) {
        String fingerprint = remote.client().reports().fingerprint();
        remote.done(Map.of("fingerprint", fingerprint), fingerprint);
    }

    private static int show(ReportFile.Verdict verdict, Output output) {
        output.result(verdict, () -> {
            output.line(verdict.valid() ? "VALID" : "INVALID");
            verdict.reasons().forEach(output::line);
            Optional.ofNullable(verdict.summary()).ifPresent(summary -> show(summary, output));
        });
        return verdict.valid() ? Exit.GOOD : Exit.INVALID;
    }

    private static void show(ReportFile.Summary summary, Output output) {
        output.line("Batch %s at %s of %s (%s), as of %s. It %s."
                .formatted(
                        summary.batch(),
                        summary.facility(),
                        summary.state(),
                        summary.purpose(),
                        summary.reportedAt().truncatedTo(ChronoUnit.SECONDS),
                        summary.ended() ? "has ended" : "has not ended, so this is an interim report"));
        output.line("Documents: %d. Rows skipped: %d. Signed, with replacements: %d. Chips lost: %d."
                .formatted(summary.documents(), summary.skipped(), summary.signed(), summary.chipsLost()));
        output.table(summary.fates().entrySet().stream()
                .map(fate -> List.of("  " + fate.getKey(), fate.getValue().toString()))
                .toList());
    }
}

package org.chancery.cli.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.chancery.cli.examine.TrustFiles;
import org.chancery.cli.examine.Verification;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.internal.anchoring.Difference;
import org.chancery.icao.x509.Certificate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code chancery diff}. */
@Command(name = "diff", description = "Compare the CSCA certificates of two files, with no server.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class DiffCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "OLD", description = "A master list, or any trust file.")
    private Path from;

    @Parameters(index = "1", paramLabel = "NEW", description = "Another.")
    private Path to;

    @Mixin
    private Horizon horizon;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = Verification.Time.class,
            description = "Count the days from then (default: now).")
    private Instant at = Instant.now();

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        List<Certificate> before = cscas(from);
        List<Certificate> after = cscas(to);
        Progress.begin("Comparing");
        show(Difference.between(before, after, at, Duration.ofDays(horizon.days())), output);
        return Exit.GOOD;
    }

    private List<Certificate> cscas(Path file) throws IOException {
        return TrustFiles.withCsca(file, output).stream()
                .filter(Certificate::isCsca)
                .toList();
    }

    static void show(Difference difference, Output output) {
        output.result(difference, () -> {
            output.table(Stream.of(
                            rows("added", difference.added()),
                            rows("removed", difference.removed()),
                            rows("newly linked", difference.newlyLinked()),
                            rows("expiring", difference.expiring()))
                    .flatMap(List::stream)
                    .toList());
            output.line("%d added, %d removed, %d in both; %d newly linked, %d about to expire"
                    .formatted(
                            difference.added().size(),
                            difference.removed().size(),
                            difference.inBoth(),
                            difference.newlyLinked().size(),
                            difference.expiring().size()));
        });
    }

    private static List<List<String>> rows(String what, List<Difference.Entry> entries) {
        return entries.stream()
                .map(entry -> List.of(
                        what,
                        entry.country(),
                        entry.fingerprint(),
                        "until " + LocalDate.ofInstant(entry.notAfter(), ZoneOffset.UTC),
                        entry.subject()))
                .toList();
    }
}

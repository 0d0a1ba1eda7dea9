package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lint.DocumentLint;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Severity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code chancery lint}. */
@Command(name = "lint", description = "Check a file against the profiles of Doc 9303. Exits with 1 on an error.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class LintCommand implements Callable<Integer> {
    private static final int LARGEST_MEGABYTES = 64;

    @Parameters(
            paramLabel = "FILE",
            description = "A certificate, request, CRL, master list or EF.SOD, in DER or PEM; or a document folder.")
    private Path file;

    @Option(
            names = "--issued",
            paramLabel = "YYYY-MM-DD",
            description = "For a document folder: the day of issue, by which the dated rules go (default: today).")
    private LocalDate issued = LocalDate.now(ZoneOffset.UTC);

    @Option(
            names = "--access",
            paramLabel = "pace|bac|both",
            description = "For a document folder: what opens its chip (default: PACE if DG14 offers it, or else BAC).")
    private @Nullable ChipAccess access;

    @Mixin
    private Output output;

    record Report(String profile, List<Row> findings) {}

    record Row(String rule, String severity, String citation, String message) {
        static Row of(Finding finding) {
            return new Row(finding.rule(), finding.severity().toString(), finding.citation(), finding.message());
        }
    }

    @Override
    public Integer call() throws IOException {
        Progress.begin("Linting");
        FileLint lint = Files.isDirectory(file) ? lintFolder() : lintFile();
        List<Row> rows = lint.findings().stream().map(Row::of).toList();
        long errors = lint.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .count();
        output.result(new Report(lint.profile(), rows), () -> {
            rows.forEach(row -> output.line(
                    "%s: %s [%s, %s]".formatted(row.severity(), row.message(), row.rule(), row.citation())));
            output.line("%s: errors %d, warnings %d".formatted(lint.profile(), errors, rows.size() - errors));
        });
        return errors == 0 ? Exit.GOOD : Exit.INVALID;
    }

    private FileLint lintFolder() throws IOException {
        DocumentFiles files = DocumentFolder.read(file);
        var findings = new ArrayList<>(
                access == null ? DocumentLint.of(files, issued) : DocumentLint.of(files, issued, access));
        for (ElementaryFile sod : List.of(ElementaryFile.SOD, ElementaryFile.SOD2)) {
            files.find(sod)
                    .map(bytes -> MalformedException.within(sod.toString(), () -> FileLint.of(bytes)))
                    .ifPresent(lint -> lint.findings().forEach(finding -> findings.add(finding.in(sod.toString()))));
        }
        return new FileLint("document issued on " + issued, findings);
    }

    private FileLint lintFile() throws IOException {
        if (Files.size(file) > LARGEST_MEGABYTES << 20) {
            throw new IOException(file + ": larger than " + LARGEST_MEGABYTES + " MB");
        }
        byte[] bytes = Files.readAllBytes(file);
        return MalformedException.within(file.toString(), () -> lint(Pem.objects(bytes)));
    }

    private static FileLint lint(List<byte[]> objects) {
        if (objects.size() == 1) {
            return FileLint.of(objects.getFirst());
        }
        var findings = new ArrayList<Finding>();
        for (int i = 0; i < objects.size(); i++) {
            byte[] object = objects.get(i);
            String block = "PEM block " + (i + 1);
            FileLint lint = MalformedException.within(block, () -> FileLint.of(object));
            lint.findings().forEach(finding -> findings.add(finding.in(block)));
        }
        return new FileLint(objects.size() + " PEM blocks", findings);
    }
}

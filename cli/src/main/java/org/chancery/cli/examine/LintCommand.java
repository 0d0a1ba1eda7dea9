package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Severity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code chancery lint}. */
@Command(name = "lint", description = "Check a file against the profiles of Doc 9303. Exits with 1 on an error.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class LintCommand implements Callable<Integer> {
    private static final int LARGEST_MEGABYTES = 64;

    @Parameters(paramLabel = "FILE", description = "A certificate, request, CRL, master list or EF.SOD, in DER or PEM.")
    private Path file;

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
        byte[] bytes = read();
        FileLint lint = MalformedException.within(file.toString(), () -> lint(Pem.objects(bytes)));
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

    private byte[] read() throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": a folder, not a file");
        }
        if (Files.size(file) > LARGEST_MEGABYTES << 20) {
            throw new IOException(file + ": larger than " + LARGEST_MEGABYTES + " MB");
        }
        return Files.readAllBytes(file);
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

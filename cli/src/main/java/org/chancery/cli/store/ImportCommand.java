package org.chancery.cli.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.ProblemException;
import org.chancery.client.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code chancery import}. */
@Command(
        name = "import",
        description = "Import certificates, CRLs, lists, LDIF or ZIP files into the PKD. It trusts none by that.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ImportCommand implements Callable<Integer> {
    private static final Set<Integer> REFUSED_FILE = Set.of(413, 422);
    private static final int MOST_SHIFTS_SHOWN = 20;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Each is imported whole or not at all.")
    private List<Path> files;

    @Option(names = "--dry-run", description = "Show what each would change, and store nothing.")
    private boolean dryRun;

    @Mixin
    private Remote remote;

    record Report(List<Store.Import> imports, List<String> refused) {}

    @Override
    public Integer call() throws IOException {
        for (Path file : files) {
            requireFile(file);
        }
        Store store = remote.client().store();
        var report = new Report(new ArrayList<>(), new ArrayList<>());
        Step step = Progress.begin(dryRun ? "Trying" : "Importing", files.size(), "files");
        for (Path file : files) {
            try {
                report.imports().add(dryRun ? store.tryFile(file) : store.importFile(file));
            } catch (ProblemException problem) {
                if (!REFUSED_FILE.contains(problem.status())) {
                    throw problem;
                }
                report.refused().add(String.valueOf(problem.getMessage()));
                remote.output().note("chancery: " + problem.getMessage());
            }
            step.advance();
        }
        remote.output().result(report, () -> report.imports().forEach(this::print));
        return report.refused().isEmpty() ? Exit.GOOD : Exit.UNUSABLE;
    }

    static void requireFile(Path file) throws IOException {
        if (Files.readAttributes(file, BasicFileAttributes.class).isDirectory()) {
            throw new IllegalArgumentException(file + ": a folder, where a file is needed; name its files, or ZIP it");
        }
    }

    private void print(Store.Import file) {
        line(file.name() + ": "
                + switch (file.outcome()) {
                    case "repeated" -> "imported before, so nothing changed";
                    case "tried" -> "not stored; new objects would be " + file.added();
                    default -> "imported; new objects: " + file.added();
                });
        Store.Counts counts = file.counts();
        if (counts.certificates() > 0) {
            line("  certificates: %d (%d distinct, %d flagged by lint); countries: %d"
                    .formatted(counts.certificates(), counts.distinct(), counts.flagged(), counts.countries()));
            line("  self-signed: %d; links: %d; signers: %d; without an issuer in the store: %d"
                    .formatted(counts.selfSigned(), counts.links(), counts.signers(), counts.withoutIssuer()));
        }
        for (Store.SignedList list : file.lists()) {
            line("  %s %s by %s, signed %s"
                    .formatted(
                            list.kind(),
                            list.fingerprint(),
                            list.issuer(),
                            Objects.toString(list.signedAt(), "undated")));
            standing(list.status(), list.reason());
            list.warnings().forEach(warning -> line("    warning: " + warning));
        }
        for (Store.Crl crl : file.crls()) {
            line("  CRL of %s by %s, entries: %d".formatted(crl.thisUpdate(), crl.issuer(), crl.entries()));
            standing(crl.status(), crl.reason());
        }
        shifts("gains trust", file.gained());
        shifts("loses trust", file.lost());
        file.notes().forEach(note -> line("  note: " + note));
    }

    private void standing(String status, @Nullable String reason) {
        line("    " + status + (reason == null ? "" : ": " + reason));
    }

    private void shifts(String what, List<Store.Shift> keys) {
        keys.stream()
                .limit(MOST_SHIFTS_SHOWN)
                .forEach(key -> line("  " + what + ": " + key.subject() + ", since " + key.reason()));
        if (keys.size() > MOST_SHIFTS_SHOWN) {
            line("  and " + (keys.size() - MOST_SHIFTS_SHOWN) + " more; --json has all");
        }
    }

    private void line(String text) {
        remote.output().line(text);
    }
}

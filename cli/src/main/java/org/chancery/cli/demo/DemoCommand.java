package org.chancery.cli.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.chancery.cli.batch.BatchFileOptions;
import org.chancery.cli.batch.CheckedFile;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Home;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Workspace;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;
import org.chancery.intake.Specimens;
import org.chancery.keys.Standing;
import org.chancery.keys.VaultFile;
import org.chancery.service.Service;
import org.chancery.service.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the whole job once, and leaves what it made. */
@Command(name = "demo", description = "Run the whole job, from CSCA to chip, through the real service, API and agent.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class DemoCommand implements Callable<Integer> {
    private static final String STATE = "UTO";
    private static final int USUAL_DOCUMENTS = 25;
    private static final int MOST_DOCUMENTS = 100_000;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "A new or empty folder for what it makes (default: a new one, which it names).")
    private @Nullable Path out;

    @Option(names = "--documents", paramLabel = "N", description = "How many specimen passports (default: 25).")
    private @Nullable Integer documents;

    @Option(names = "--batch", paramLabel = "FILE", description = "Your own CSV file instead of specimens.")
    private @Nullable Path batch;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "post-quantum (the default), classical, hybrid-1 or hybrid-2.")
    private @Nullable String mode;

    @Option(
            names = "--csca",
            paramLabel = "ALG",
            description = "The CSCA's algorithm (default: ML-DSA-87, or RSA-PSS-4096).")
    private @Nullable String csca;

    @Option(
            names = "--ds",
            paramLabel = "ALG",
            description = "The Document Signer's algorithm (default: ML-DSA-44, or RSA-PSS-3072).")
    private @Nullable String ds;

    @Option(
            names = "--vault",
            paramLabel = "pkcs11|software",
            description = "Where the keys are (default: on tokens if they can be had).")
    private VaultFile.@Nullable Kind vault;

    @Option(names = "--serve", description = "Then leave the console open on the demo's data, until it is stopped.")
    private boolean serve;

    @Mixin
    private BatchFileOptions batchOptions;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Choice choice = Choice.of(mode, csca, ds);
        if (vault == VaultFile.Kind.PKCS11 && choice.softwareOnly().isPresent()) {
            throw new IllegalArgumentException(
                    "PKCS#11 has no mechanism for " + choice.softwareOnly().get() + "; leave --vault pkcs11 out");
        }
        Story.Holders holders = holders();
        try (Workspace workspace = out == null ? Workspace.fresh("demo") : Workspace.at(out)) {
            Path data = Files.createDirectory(workspace.folder().resolve("installation"));
            // It holds PINs and passwords, wherever --out puts it.
            Files.writeString(data.resolve(".gitignore"), "*\n");
            return run(choice, holders, workspace, data);
        }
    }

    private int run(Choice choice, Story.Holders holders, Workspace workspace, Path data)
            throws IOException, InterruptedException {
        Settings settings = Settings.local(data.toAbsolutePath(), 0);
        prepareVaults(settings.vaults(), choice.vaults());
        output.note("Starting PostgreSQL and the service");
        Progress.begin(Story.WAITING);
        try (Service service = Service.start(settings)) {
            List<Installation.Officer> officers = Officers.enrol(data.resolve("officers"));
            var story = new Story(ChanceryClient.of(service.url()), choice, workspace.folder(), output::note);
            Outcome outcome = story.tell(service.bootstrapSecret().orElseThrow(), officers, holders);
            Files.writeString(workspace.folder().resolve("summary.json"), Output.toJson(outcome) + "\n");
            workspace.keep();
            if (serve) {
                var visit = Visit.to(service, officers);
                output.result(visit, () -> {
                    print(choice, outcome, data);
                    output.line("");
                    visit.print(output);
                });
                visit.stay(service, output);
            } else {
                output.result(outcome, () -> print(choice, outcome, data));
            }
            return outcome.verified() == outcome.documents() ? Exit.GOOD : Exit.INVALID;
        }
    }

    /** A user's file is checked before anything is made. */
    private Story.Holders holders() throws IOException {
        if (batch != null) {
            if (documents != null) {
                throw new IllegalArgumentException("Give --documents or --batch, not both");
            }
            CheckedFile file = CheckedFile.of(batch, batchOptions, STATE, output);
            return batches -> file.submit(batches);
        }
        int count = Objects.requireNonNullElse(documents, USUAL_DOCUMENTS);
        if (count < 1 || count > MOST_DOCUMENTS) {
            throw new IllegalArgumentException("--documents must be from 1 to " + MOST_DOCUMENTS);
        }
        var specimens = new Specimens("SP", count, STATE, LocalDate.now(ZoneOffset.UTC));
        return batches -> batches.submitHolders(
                specimens.holders().map(CheckedFile::holder).iterator());
    }

    private void prepareVaults(Path folder, List<String> needed) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        Optional<String> failure = Optional.empty();
        if (vault != VaultFile.Kind.SOFTWARE) {
            output.note("Preparing the PKCS#11 tokens");
            Progress.begin("   Waiting for the tokens");
            failure = TestTokens.provision(folder, output::note);
        }
        for (String name : needed) {
            Path file = folder.resolve(name + ".vault");
            if (Files.exists(file)) {
                continue;
            }
            if (vault == VaultFile.Kind.PKCS11) {
                throw new IllegalStateException(failure.orElse("There is no " + name + " token"));
            }
            output.note(
                    name.equals(Choice.SOFTWARE)
                            ? "The keys that PKCS#11 has no mechanism for go into a SOFTWARE VAULT, not onto a token."
                            : "The " + name + " keys go into a SOFTWARE VAULT, not onto a token."
                                    + failure.map(why -> " " + why).orElse(""));
            VaultFile.createSoftware(file);
        }
    }

    private void print(Choice choice, Outcome outcome, Path data) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Made", "Algorithm", "Standing", "Vault", "Bytes"));
        outcome.made().forEach(item -> rows.add(item.row()));
        output.line("");
        output.table(rows);
        output.line("");
        output.line("%d of %d %s passports were read back from their chips and verified. All are test documents."
                .formatted(outcome.verified(), outcome.documents(), outcome.mode()));
        if (outcome.made().stream().anyMatch(item -> !item.standing().equals(Standing.ICAO.toString()))) {
            output.line(
                    "Only the standing 'icao' conforms to Doc 9303; 'standard' is NIST's and the IETF's, ahead of ICAO.");
        }
        if (outcome.made().stream().anyMatch(item -> item.standing().equals(Standing.EXPERIMENTAL.toString()))) {
            output.line("An 'experimental' algorithm has no final standard, and its identifiers will change.");
        }
        if (choice.mode().hybrid()) {
            output.line("The mode " + choice.mode() + " is " + choice.mode().standing()
                    + ": its marker is a national extension.");
        }
        if (choice.last().mixed()) {
            output.line(
                    "One of the two keys is classical, so these passports are neither conformant nor quantum-safe.");
        }
        output.line("The files are in " + outcome.folder() + ". To serve the same data, and to sign in:");
        output.line("  " + Home.command("serve", "--data", data));
        String officer = Officers.NAMES.getFirst();
        output.line("  "
                + Home.command(
                        "login",
                        officer,
                        "--password-file",
                        data.resolve("officers").resolve(officer + ".password")));
    }
}

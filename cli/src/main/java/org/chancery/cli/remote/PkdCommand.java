package org.chancery.cli.remote;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.AnalysisOptions;
import org.chancery.cli.terminal.NewFile;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Analyses;
import org.chancery.client.Pkd;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pkd} commands. */
@Command(
        name = "pkd",
        description = "Run the national PKD: master lists, deviation lists, exports, directories and analysis.",
        subcommands = {ListRotationCommand.class, DeviationCommand.class, DirectoryCommand.class})
public final class PkdCommand {

    @Command(name = "create-signer", description = "Make a list signer's key, and send its request to the CSCA.")
    void createSigner(
            @Mixin ListOptions.ForKey key,
            @Mixin ClassicalVault classicalVault,
            @Mixin ListOptions.ForKind kind,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        Pkd.ListSigner signer =
                retry.client(remote).pkd().createListSigner(kind.kind(), key.algorithm, key.vault, classicalVault.name);
        remote.awaitsCertificate(signer, signer.id(), signer.algorithm(), signer.standing());
    }

    @Command(description = "List the signers of master lists and deviation lists.")
    void signers(@Mixin Remote remote) {
        remote.list(
                remote.client().pkd().listSigners(),
                "Id|Signs|Line|Algorithm|Standing|From|Until|State",
                signer -> Stream.of(
                        signer.id(),
                        signer.kind(),
                        signer.line(),
                        signer.algorithm(),
                        signer.standing(),
                        signer.signsFrom(),
                        signer.signsUntil(),
                        state(signer)));
    }

    @Command(name = "new-list", description = "Request an edition of the state's master list.")
    void newList(
            @Mixin ListOptions.ForEdition edition,
            @Mixin ListOptions.ForReach reach,
            @Option(
                            names = "--country",
                            split = ",",
                            paramLabel = "XX",
                            description = "With --trusted: only these countries.")
                    @Nullable
                    List<String> countries,
            @Option(
                            names = "--except",
                            split = ",",
                            paramLabel = "XX",
                            description = "With --trusted: not these countries.")
                    @Nullable
                    List<String> except,
            @Option(names = "--roots-only", description = "With --trusted: no foreign link certificates.")
                    boolean rootsOnly,
            @Option(names = "--expired", description = "With --trusted: expired foreign certificates too.")
                    boolean expired,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        var list = new Pkd.NewMasterList(
                edition.edition,
                reach.reach(),
                countries,
                except,
                rootsOnly ? Boolean.FALSE : null,
                expired ? Boolean.TRUE : null);
        remote.requested(retry.client(remote).pkd().requestMasterList(list));
    }

    @Command(description = "List the master lists and deviation lists that were signed.")
    void lists(@Mixin Remote remote) {
        remote.list(
                remote.client().pkd().lists(),
                "Signed|Kind|Edition|Entries|Fingerprint",
                list -> Stream.of(list.signedAt(), list.kind(), list.edition(), list.entries(), list.fingerprint()));
    }

    @Command(description = "Save the latest master list or deviation list.")
    void export(
            @Parameters(paramLabel = "FILE", description = "The file to write, in DER.") Path file,
            @Mixin ListOptions.ForEdition edition,
            @Mixin ListOptions.ForKind kind,
            @Mixin Remote remote)
            throws IOException {
        Pkd pkd = remote.client().pkd();
        // A deviation list holds no certificates, so the newest of either edition is complete.
        boolean either = kind.kind() == Pkd.ListKind.DEVIATION_LIST && edition.edition == Pkd.Edition.COMPLETE;
        Pkd.SignedList list = pkd.lists().reversed().stream()
                .filter(candidate ->
                        candidate.kind() == kind.kind() && (either || candidate.edition() == edition.edition))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("No " + edition.edition + " " + kind.kind() + " has been signed"));
        Files.write(file, pkd.file(list.id()));
        String entries = list.kind() == Pkd.ListKind.MASTER_LIST ? "certificates" : "deviations";
        remote.done(
                Map.of("file", file.toString(), entries, list.entries()),
                "Saved " + file + ", with " + list.entries() + " " + entries + ".");
    }

    @Command(description = "Save certificates, CRLs and lists as LDIF, in the ICAO PKD's layout.")
    void ldif(
            @Parameters(paramLabel = "FILE", description = "The file to write.") Path file,
            @Mixin ListOptions.ForEdition edition,
            @Mixin ListOptions.ForReach reach,
            @Mixin Remote remote)
            throws IOException {
        save(file, out -> remote.client().pkd().ldif(edition.edition, reach.reach(), out), remote);
    }

    @Command(name = "upload-package", description = "Save what the state hands to the ICAO PKD, as a ZIP.")
    void uploadPackage(
            @Parameters(paramLabel = "FILE", description = "The file to write.") Path file, @Mixin Remote remote)
            throws IOException {
        save(file, out -> remote.client().pkd().uploadPackage(out), remote);
    }

    @Command(description = "Count what the store or a master list in it holds, with its chains and quantum exposure.")
    void analysis(
            @Option(names = "--list", paramLabel = "FINGERPRINT", description = "A master list, instead of the store.")
                    @Nullable
                    String list,
            @Option(
                            names = "--scope",
                            paramLabel = "SCOPE",
                            description = "Of the store: own, trusted or all (the default).")
                    @Nullable
                    String scope,
            @Mixin AnalysisOptions options,
            @Mixin Remote remote) {
        Analyses analyses = remote.client().pkd().analyses();
        var question = new Analyses.Question(list, scope, options.year());
        Output output = remote.output();
        output.streamed(
                json -> json.writePOJO(analyses.get(question)),
                () -> analyses.render(question, options.format().toString())
                        .lines()
                        .forEach(output::line));
    }

    private static String state(Pkd.ListSigner signer) {
        if (!signer.live()) {
            return "retired";
        }
        return signer.certificate() == null ? "requested" : "certified";
    }

    /** A download that breaks off must not pass for a smaller directory. */
    private static void save(Path file, NewFile.Content download, Remote remote) throws IOException {
        Path part = Path.of(file + ".part");
        try {
            try (OutputStream out = Files.newOutputStream(part)) {
                download.writeTo(Progress.writing("Downloading", out));
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
        remote.done(Map.of("file", file.toString(), "bytes", Files.size(file)), "Saved " + file + ".");
    }
}

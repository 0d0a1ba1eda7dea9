package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.client.Pkd;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pkd} commands. */
@Command(name = "pkd", description = "Run the national PKD: list signers and master lists.")
public final class PkdCommand {

    @Command(name = "create-signer", description = "Make a master list signer's key, and send its request to the CSCA.")
    void createSigner(
            @Option(names = "--algorithm", required = true, paramLabel = "NAME", description = "It decides the line.")
                    String algorithm,
            @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the key is made.")
                    String vault,
            @Mixin ClassicalVault classicalVault,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        Pkd.ListSigner signer = retry.client(remote).pkd().createListSigner(algorithm, vault, classicalVault.name);
        remote.awaitsCertificate(signer, signer.id(), signer.algorithm(), signer.standing());
    }

    @Command(description = "List the master list signers.")
    void signers(@Mixin Remote remote) {
        remote.list(
                remote.client().pkd().listSigners(),
                "Id|Line|Algorithm|Standing|Certified",
                signer -> Stream.of(
                        signer.id(),
                        signer.line(),
                        signer.algorithm(),
                        signer.standing(),
                        signer.certificate() == null ? "no" : "yes"));
    }

    @Command(name = "new-list", description = "Request a line's master list. The post-quantum one holds both lines.")
    void newList(
            @Option(names = "--line", required = true, paramLabel = "LINE", description = "classical or post-quantum.")
                    String line,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).pkd().requestMasterList(line));
    }

    @Command(description = "Save a line's latest master list.")
    void export(
            @Parameters(paramLabel = "FILE", description = "The file to write, in DER.") Path file,
            @Option(names = "--line", required = true, paramLabel = "LINE", description = "classical or post-quantum.")
                    String line,
            @Mixin Remote remote)
            throws IOException {
        Pkd.MasterList list = remote.client().pkd().masterLists().stream()
                .filter(candidate -> candidate.line().equals(line))
                .max(Comparator.comparing(Pkd.MasterList::signedAt))
                .orElseThrow(() -> new IllegalArgumentException("The line '" + line + "' has no master list"));
        Files.write(file, list.encoded());
        remote.done(
                Map.of("file", file.toString(), "certificates", list.certificates()),
                "Saved " + file + ", with " + list.certificates() + " certificates.");
    }
}

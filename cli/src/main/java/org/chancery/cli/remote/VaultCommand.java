package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Output;
import org.chancery.keys.VaultFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code vault} commands. */
@Command(name = "vault", description = "See and add vaults, or make a software vault.")
public final class VaultCommand {

    @Command(description = "List the installation's vaults, and what each can sign with.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().vaults(),
                "Name|Kind|Algorithms",
                vault -> Stream.of(vault.name(), vault.kind(), vault.algorithms()));
    }

    @Command(description = "Request that a vault be added, such as a new HSM.")
    void add(
            @Parameters(paramLabel = "NAME", description = "A NAME.vault file in the service's vault folder.")
                    String name,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestVault(name));
    }

    @Command(description = "List the service's algorithms, with their standing.")
    void algorithms(@Mixin Remote remote) {
        remote.list(
                remote.client().algorithms(),
                "Name|Standing|Digest",
                entry -> Stream.of(entry.name(), entry.standing(), entry.digest()));
    }

    @Command(
            name = "create-software",
            description = "Make an encrypted software vault on this machine, with no server.")
    void createSoftware(
            @Parameters(paramLabel = "FILE", description = "The NAME.vault file to write.") Path file,
            @Mixin Output output) {
        VaultFile vault = VaultFile.createSoftware(file);
        output.result(
                Map.of("name", vault.name()),
                () -> output.line("Made the software vault " + vault.name() + ". Its passphrase lies beside it."));
    }
}

package org.chancery.cli.remote;

import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Audit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code audit} commands. */
@Command(name = "audit", description = "Read and check the audit trail.")
public final class AuditCommand {

    @Command(description = "List the records, oldest first.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().audit().entries().toList(),
                "Id|At|Actor|Action|Subject",
                entry -> Stream.of(entry.id(), entry.at(), entry.actor(), entry.action(), entry.subject()));
    }

    @Command(description = "Recompute the chain, and exit with 1 if it is broken.")
    int verify(@Mixin Remote remote) {
        Audit.Verification chain = remote.client().audit().verify();
        String intact = "The chain is intact: %d records are sealed and %d not yet. Its head is %s."
                .formatted(chain.sealed(), chain.unsealed(), chain.head());
        remote.done(chain, Objects.requireNonNullElse(chain.fault(), intact));
        return chain.intact() ? Exit.GOOD : Exit.INVALID;
    }
}

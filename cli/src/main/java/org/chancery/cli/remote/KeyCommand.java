package org.chancery.cli.remote;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Governance;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code key} commands. */
@Command(name = "key", description = "See every key in the vaults, rebind keys, and destroy retired ones.")
public final class KeyCommand {

    @Command(description = "List the keys.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().governance().keys(),
                "Id|State|Purpose|Algorithm|Vault|CKA_ID|Label",
                key -> Stream.of(
                        key.id(), key.state(), key.purpose(), algorithm(key), key.vault(), key.ckaId(), key.label()));
    }

    private static String algorithm(Governance.Key key) {
        return key.halfOf() == null ? key.algorithm() : key.algorithm() + ", classical half";
    }

    @Command(description = "Request that keys be used in a replacement HSM, where the vendor's backup was restored.")
    void rebind(
            @Parameters(
                            arity = "1..*",
                            paramLabel = "ID",
                            description = "As 'key list' shows them. Each half of a composite has its own.")
                    List<UUID> keys,
            @Option(names = "--vault", required = true, paramLabel = "NAME", description = "The replacement.")
                    String vault,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestRebinding(keys, vault));
    }

    @Command(description = "Request the destruction of retired keys.")
    void destroy(
            @Parameters(paramLabel = "ID", description = "As 'key list' shows them (default: every retired key).")
                    @Nullable
                    List<UUID> keys,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestDestruction(keys));
    }
}

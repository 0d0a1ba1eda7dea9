package org.chancery.cli.remote;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code token} commands. */
@Command(name = "token", description = "Keep the machines' API tokens.")
public final class TokenCommand {

    @Command(description = "Make a token, and print its secret, once.")
    void create(
            @Parameters(paramLabel = "NAME", description = "What the audit trail calls the machine.") String name,
            @Option(
                            names = "--facility",
                            required = true,
                            paramLabel = "NAME",
                            description = "The facility that it works for.")
                    String facility,
            @Option(
                            names = "--roles",
                            required = true,
                            split = ",",
                            paramLabel = "ROLE",
                            description = "Any of submitter, courier, agent, importer, inspector and monitor.")
                    List<String> roles,
            @Option(names = "--valid-days", paramLabel = "N", description = "How long it holds (default: 365).")
                    @Nullable
                    Integer validDays,
            @Mixin SecretDestination destination,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        destination.check();
        Access.CreatedToken created =
                retry.client(remote).access().createToken(new Access.NewToken(name, facility, roles, validDays));
        destination.deliver(
                remote,
                created,
                created.secret(),
                "Made the token " + created.token().id() + ".");
    }

    @Command(description = "List the tokens.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().access().tokens(),
                "Id|Name|Facility|Roles|Expires|Revoked",
                token -> Stream.of(
                        token.id(),
                        token.name(),
                        token.facility(),
                        token.roles(),
                        token.expiresAt(),
                        token.revokedAt()));
    }

    @Command(description = "Revoke a token.")
    void revoke(@Parameters(paramLabel = "ID", description = "The token's id.") UUID id, @Mixin Remote remote) {
        remote.client().access().revokeToken(id);
        remote.done(Map.of(), "Revoked " + id + ".");
    }
}

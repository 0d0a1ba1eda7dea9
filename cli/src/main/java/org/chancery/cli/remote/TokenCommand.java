package org.chancery.cli.remote;

import java.nio.file.Path;
import java.security.cert.CertificateEncodingException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.tls.Pem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code token} commands. */
@Command(name = "token", description = "Keep the machines' API tokens and client certificates.")
public final class TokenCommand {

    @Command(description = "Make a token and print its secret, once; or register a client certificate in its place.")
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
            @Option(
                            names = "--valid-days",
                            paramLabel = "N",
                            description = "How long it holds (default: 365, or as long as the certificate).")
                    @Nullable
                    Integer validDays,
            @Option(
                            names = "--certificate",
                            paramLabel = "FILE",
                            description = "The machine's TLS client certificate, in PEM. No secret is then made.")
                    @Nullable
                    Path certificate,
            @Mixin SecretDestination destination,
            @Mixin RetryKey retry,
            @Mixin Remote remote)
            throws CertificateEncodingException {
        if (certificate != null) {
            // Only the certificate is sent, even from a file that also holds its key.
            byte[] encoded = Pem.certificates(certificate).getFirst().getEncoded();
            Access.CreatedToken registered = retry.client(remote)
                    .access()
                    .createToken(new Access.NewToken(name, facility, roles, validDays, encoded));
            remote.made(
                    registered,
                    registered.token().id(),
                    "Registered %s, until %s."
                            .formatted(
                                    credential(registered.token()),
                                    registered.token().expiresAt()));
            return;
        }
        destination.check();
        Access.CreatedToken created =
                retry.client(remote).access().createToken(new Access.NewToken(name, facility, roles, validDays));
        destination.deliver(
                remote,
                created,
                created.secret(),
                "Made the token " + created.token().id() + ".");
    }

    @Command(description = "List the tokens and client certificates.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().access().tokens(),
                "Id|Name|Facility|Roles|Proof|Expires|Revoked",
                token -> Stream.of(
                        token.id(),
                        token.name(),
                        token.facility(),
                        token.roles(),
                        credential(token),
                        token.expiresAt(),
                        token.revokedAt()));
    }

    @Command(description = "Revoke a token or a client certificate.")
    void revoke(@Parameters(paramLabel = "ID", description = "The token's id.") UUID id, @Mixin Remote remote) {
        remote.client().access().revokeToken(id);
        remote.done(Map.of(), "Revoked " + id + ".");
    }

    private static String credential(Access.Token token) {
        Access.Certificate certificate = token.certificate();
        return certificate == null ? "secret" : "certificate " + certificate.fingerprint();
    }
}

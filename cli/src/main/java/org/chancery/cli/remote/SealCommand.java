package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.seal.KeyFiles;
import org.chancery.cli.seal.KeygenCommand;
import org.chancery.cli.seal.ShowCommand;
import org.chancery.client.Sealing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code seal} commands. */
@Command(
        name = "seal",
        description = "Keep the OpenPGP keys for sealed batches. 'batch seal' and 'batch open' use them.",
        subcommands = {KeygenCommand.class, ShowCommand.class, SealCommand.Keys.class, SealCommand.Senders.class})
public final class SealCommand {

    @Command(name = "key", description = "The facilities' own keys, which the service holds.")
    static final class Keys {

        @Command(description = "Make a facility's key, and print its id.")
        void create(
                @Option(names = "--facility", required = true, paramLabel = "NAME", description = "Whose key.")
                        String facility,
                @Option(
                                names = "--suite",
                                paramLabel = "post-quantum|classical",
                                description = "Default: post-quantum. GnuPG reads only classical.")
                        @Nullable
                        String suite,
                @Option(names = "--valid-days", paramLabel = "N", description = "How long it holds (default: 730).")
                        @Nullable
                        Integer validDays,
                @Mixin RetryKey retry,
                @Mixin Remote remote) {
            Sealing.Key key = retry.client(remote).sealing().createKey(new Sealing.NewKey(facility, suite, validDays));
            remote.made(
                    key,
                    key.id(),
                    "Its fingerprint is %s. For the senders: chancery seal key export %s"
                            .formatted(key.fingerprint(), key.id()));
        }

        @Command(description = "List the keys.")
        void list(@Mixin Remote remote) {
            remote.list(
                    remote.client().sealing().keys(),
                    "Id|Facility|Suite|Fingerprint|Expires|Destroyed",
                    key -> Stream.of(
                            key.id(),
                            key.facility(),
                            key.suite(),
                            key.fingerprint(),
                            key.expiresAt(),
                            key.destroyedAt()));
        }

        @Command(description = "Print a key's certificate, which its senders need.")
        void export(@Parameters(paramLabel = "ID", description = "The key.") UUID id, @Mixin Remote remote) {
            Sealing.Key key = remote.client().sealing().keys().stream()
                    .filter(listed -> listed.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("There is no seal key " + id + "."));
            remote.done(key, String.join("\n", key.certificate().lines().toList()));
        }

        @Command(description = "Erase a key's secret. What was sealed to it can then never be opened.")
        void destroy(@Parameters(paramLabel = "ID", description = "The key.") UUID id, @Mixin Remote remote) {
            remote.client().sealing().destroyKey(id);
            remote.done(Map.of(), "Destroyed " + id + ".");
        }
    }

    @Command(name = "sender", description = "The keys whose sealed batches a facility takes.")
    static final class Senders {

        @Command(description = "Request that a sender's key be trusted, or that a later copy of it be taken.")
        void add(
                @Parameters(paramLabel = "NAME", description = "What the audit trail calls the sender.") String name,
                @Option(names = "--facility", required = true, paramLabel = "NAME", description = "Where it sends.")
                        String facility,
                @Option(
                                names = "--certificate",
                                required = true,
                                paramLabel = "FILE",
                                description = "Its OpenPGP public key.")
                        Path file,
                @Option(
                                names = "--fingerprint",
                                required = true,
                                paramLabel = "HEX",
                                description = "As the sender told it to you, not as the file shows it.")
                        String fingerprint,
                @Mixin RetryKey retry,
                @Mixin Remote remote)
                throws IOException {
            // Read here first, so that a secret key that is given by mistake never leaves this machine.
            byte[] certificate = KeyFiles.certificate(file).armored().getBytes(StandardCharsets.UTF_8);
            remote.requested(retry.client(remote)
                    .sealing()
                    .requestSender(new Sealing.NewSender(name, facility, certificate, fingerprint)));
        }

        @Command(description = "List the senders.")
        void list(@Mixin Remote remote) {
            remote.list(
                    remote.client().sealing().senders(),
                    "Id|Name|Facility|Suite|Fingerprint|Expires|Revoked",
                    sender -> Stream.of(
                            sender.id(),
                            sender.name(),
                            sender.facility(),
                            sender.suite(),
                            sender.fingerprint(),
                            sender.expiresAt(),
                            sender.revokedAt()));
        }

        @Command(description = "Stop trusting a sender's key, at once and for good.")
        void revoke(@Parameters(paramLabel = "ID", description = "The sender.") UUID id, @Mixin Remote remote) {
            remote.client().sealing().revokeSender(id);
            remote.done(
                    Map.of(),
                    "Revoked " + id + ". Its batches that were taken before go on, unless they are cancelled.");
        }
    }
}

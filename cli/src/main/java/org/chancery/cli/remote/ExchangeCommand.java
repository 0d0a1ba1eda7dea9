package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.client.Exchange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code exchange} commands. */
@Command(name = "exchange", description = "Pair with other installations, and carry signed files between them.")
public final class ExchangeCommand {
    private static final String PEER = "What this installation calls the other.";

    @Command(description = "Write this installation's card, and print its fingerprint.")
    void card(@Parameters(paramLabel = "FILE", description = "The card to write.") Path file, @Mixin Remote remote)
            throws IOException {
        Exchange.Card card = remote.client().exchange().card();
        Files.write(file, card.card());
        remote.made(
                Map.of("fingerprint", card.fingerprint()),
                card.fingerprint(),
                "Carry " + file + " to the other side, and tell its officers this fingerprint by another way.");
    }

    @Command(description = "Request a pairing.")
    void pair(
            @Parameters(paramLabel = "NAME", description = PEER) String name,
            @Option(names = "--card", required = true, paramLabel = "FILE", description = "Its card.") Path card,
            @Option(
                            names = "--fingerprint",
                            required = true,
                            paramLabel = "HEX",
                            description = "As its officers told it to you.")
                    String fingerprint,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).exchange().requestPairing(name, Upload.read(card), fingerprint));
    }

    @Command(description = "List the paired installations.")
    void peers(@Mixin Remote remote) {
        remote.list(
                remote.client().exchange().peers(),
                "Name|Roles|Files made|Files taken|Messages waiting|Fingerprint",
                peer -> Stream.of(
                        peer.name(), peer.roles(), peer.sent(), peer.received(), peer.waiting(), peer.fingerprint()));
    }

    @Command(description = "Stop trusting an installation's files.")
    void unpair(@Parameters(paramLabel = "NAME", description = PEER) String name, @Mixin Remote remote) {
        remote.client().exchange().unpair(name);
        remote.done(Map.of(), "Unpaired " + name + ".");
    }

    @Command(description = "Write the next file for a peer, and print its name.")
    void export(
            @Parameters(paramLabel = "NAME", description = PEER) String name,
            @Option(names = "--out", paramLabel = "DIR", defaultValue = ".", description = "Where to write it.")
                    Path folder,
            @Option(names = "--again", paramLabel = "N", description = "Instead, the earlier file with this number.")
                    @Nullable
                    Integer again,
            @Mixin RetryKey retry,
            @Mixin Remote remote)
            throws IOException {
        Files.createDirectories(folder);
        Exchange exchange = retry.client(remote).exchange();
        Exchange.Outgoing outgoing = again == null ? exchange.export(name) : exchange.exportAgain(name, again);
        Path file = Files.write(
                folder.resolve(String.format(Locale.ROOT, "to-%s-%04d.exchange", name, outgoing.number())),
                outgoing.encoded());
        remote.made(
                Map.of("file", file.toString(), "number", outgoing.number(), "messages", outgoing.messages()),
                file,
                "File " + outgoing.number() + " holds " + outgoing.messages() + " messages.");
    }

    @Command(name = "import", description = "Take a file from a peer.")
    void take(
            @Parameters(paramLabel = "FILE", description = "As the peer exported it.") Path file,
            @Mixin Remote remote) {
        Exchange.Receipt receipt = remote.client().exchange().take(Upload.read(file));
        remote.done(
                receipt,
                "Took file " + receipt.number() + " from " + receipt.peer() + ", with " + receipt.messages()
                        + " messages.");
    }
}

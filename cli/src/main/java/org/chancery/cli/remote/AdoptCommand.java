package org.chancery.cli.remote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.chancery.client.Csca;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "adopt", description = "Request that another system's CSCA be taken over. Its key stays in its token.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class AdoptCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "In DER or PEM: every generation's root, the links, and the signers' certificates.")
    private List<Path> certificates;

    @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the newest root's key is.")
    private String vault;

    @Option(
            names = "--crl",
            required = true,
            paramLabel = "FILE",
            description = "The last CRL that the other system issued.")
    private Path crl;

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "How to sign from now on (default: as the newest root is signed).")
    private @Nullable String algorithm;

    @Option(
            names = "--waive",
            paramLabel = "RULE",
            description = "A lint rule that an inherited fault breaks. Repeatable.")
    private List<String> waivers = new ArrayList<>();

    @Option(names = "--accept-wrappable", description = "Even if the token would export the key wrapped.")
    private boolean acceptWrappable;

    @Mixin
    private PinOptions pins;

    @Mixin
    private RetryKey retry;

    @Mixin
    private Remote remote;

    @Override
    public void run() {
        var adoption = new Csca.Adoption(
                vault,
                certificates.stream().map(Upload::read).toList(),
                Upload.read(crl),
                algorithm,
                waivers,
                acceptWrappable,
                pins.read().get(vault));
        remote.requested(retry.client(remote).csca().requestAdoption(adoption));
    }
}

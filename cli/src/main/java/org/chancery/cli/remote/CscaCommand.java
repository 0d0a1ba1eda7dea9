package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Csca;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code csca} commands. */
@Command(
        name = "csca",
        description = "Run the Country Signing CA: keys, certificates and CRLs.",
        subcommands = {AdoptCommand.class, RolloverCommand.class, StandingCommand.class})
public final class CscaCommand {
    private static final String OVERRIDE = "Issue the CRL even within 48 hours of the last.";

    @Command(name = "new-key", description = "Request a line's next key, with the link to it.")
    void newKey(
            @Option(
                            names = "--algorithm",
                            required = true,
                            paramLabel = "NAME",
                            description = "Such as ML-DSA-87. It decides the line.")
                    String algorithm,
            @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the key is made.")
                    String vault,
            @Option(names = "--activate", description = "On a test installation, skip the stages of the rollover.")
                    boolean activate,
            @Option(names = "--without-link", description = "For when the key that would sign the link is lost.")
                    boolean withoutLink,
            @Mixin CscaKeyOptions options,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        Csca.NewKey linked = options.key(algorithm, vault);
        Csca.NewKey key = withoutLink ? linked.unlinked() : linked;
        remote.requested(retry.client(remote).csca().requestKey(activate ? key.activeAtOnce() : key));
    }

    @Command(description = "List the CSCA's keys.")
    void keys(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().keys(),
                "Id|Line|Generation|State|Algorithm|Standing|Vault|Subject",
                key -> Stream.of(
                        key.id(),
                        key.line(),
                        key.generation(),
                        key.state(),
                        key.algorithm(),
                        key.standing(),
                        ClassicalVault.both(key.vault(), key.classicalVault()),
                        key.root().subject()));
    }

    @Command(description = "List what signers and the PKD have asked for.")
    void requests(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().requests(),
                "Id|Profile|Subject|Rotation|From|Certificate",
                request -> Stream.of(
                        request.id(),
                        request.profile(),
                        request.subject(),
                        request.rotation(),
                        request.from(),
                        request.certificate()));
    }

    @Command(description = "Decline a received request for good.")
    void decline(
            @Parameters(paramLabel = "REQUEST", description = "As 'csca requests' shows it.") UUID request,
            @Mixin Remote remote) {
        remote.client().csca().decline(request);
        remote.done(Map.of(), "Declined " + request + ".");
    }

    @Command(description = "Request a certificate for a Document Signer or a list signer.")
    void certify(
            @Parameters(
                            arity = "0..1",
                            paramLabel = "REQUEST",
                            description = "The id that 'signer create' or 'pkd create-signer' printed.")
                    @Nullable
                    UUID request,
            @Option(names = "--csr", paramLabel = "FILE", description = "Instead, a PKCS#10 request in DER or PEM.")
                    @Nullable
                    Path csr,
            @Option(
                            names = "--profile",
                            paramLabel = "NAME",
                            description =
                                    "For --csr: document-signer (the default), master-list-signer or deviation-list-signer.")
                    @Nullable
                    String profile,
            @Mixin SignerTerms terms,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        if ((request == null) == (csr == null)) {
            throw new IllegalArgumentException("Give either a request's id or --csr FILE");
        }
        var order = new Csca.NewCertificate(
                request,
                csr == null ? null : Upload.read(csr),
                profile,
                terms.line,
                terms.documentTypes,
                terms.keyUsageDays,
                terms.documentYears);
        remote.requested(retry.client(remote).csca().requestCertificate(order));
    }

    @Command(description = "List the certificates that the CSCA has issued.")
    void certificates(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().certificates(),
                "Id|Profile|Line|Serial|Valid until|Revoked|Subject|Fingerprint",
                issued -> Stream.of(
                        issued.id(),
                        issued.profile(),
                        issued.line(),
                        issued.serial(),
                        issued.notAfter(),
                        issued.revokedAt(),
                        issued.subject(),
                        issued.fingerprint()));
    }

    @Command(description = "Request one ceremony for every open request and every line's CRL.")
    void issue(
            @Option(names = "--request", paramLabel = "ID", description = "Only these requests. Repeatable.") @Nullable
                    List<UUID> requests,
            @Option(names = "--crl", paramLabel = "LINE", description = "Only these lines' CRLs. Repeatable.") @Nullable
                    List<String> crls,
            @Option(names = "--override-spacing", description = OVERRIDE) boolean overrideSpacing,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        boolean all = requests == null && crls == null;
        Csca csca = retry.client(remote).csca();
        remote.requested(
                all
                        ? csca.requestIssuance(null, null, overrideSpacing)
                        : csca.requestIssuance(
                                Objects.requireNonNullElse(requests, List.of()),
                                Objects.requireNonNullElse(crls, List.of()),
                                overrideSpacing));
    }

    @Command(description = "Request a revocation, and show which documents it would hit.")
    void revoke(
            @Parameters(paramLabel = "CERTIFICATE", description = "Its id, serial or SHA-256 fingerprint.")
                    String certificate,
            @Option(
                            names = "--reason",
                            required = true,
                            paramLabel = "TEXT",
                            description = "Why; it goes on record, and not into the CRL.")
                    String reason,
            @Option(names = "--override-spacing", description = OVERRIDE) boolean overrideSpacing,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        List<Csca.Certificate> named = remote.client().csca().certificates().stream()
                .filter(issued -> Stream.of(issued.id().toString(), issued.serial(), issued.fingerprint())
                        .anyMatch(certificate::equalsIgnoreCase))
                .toList();
        if (named.size() != 1) {
            throw new IllegalArgumentException("'" + certificate + "' names " + named.size()
                    + " certificates; 'csca certificates' lists their ids");
        }
        remote.requested(
                retry.client(remote).csca().requestRevocation(named.getFirst().id(), reason, overrideSpacing));
    }

    @Command(name = "issue-crl", description = "Issue a line's CRL.")
    void issueCrl(
            @Option(names = "--line", required = true, paramLabel = "LINE", description = "classical or post-quantum.")
                    String line,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        Csca.Crl crl = retry.client(remote).csca().issueCrl(line);
        remote.done(
                crl,
                "Issued CRL %d of the %s line. The next is due by %s."
                        .formatted(crl.number(), crl.line(), crl.nextUpdate()));
    }

    @Command(description = "List the CRLs.")
    void crls(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().crls(),
                "Line|Number|Entries|This update|Next update",
                crl -> Stream.of(crl.line(), crl.number(), crl.entries(), crl.thisUpdate(), crl.nextUpdate()));
    }

    @Command(description = "Save every certificate and each line's latest CRL, in DER.")
    void export(
            @Parameters(paramLabel = "DIR", description = "Gets csca/, links/, ds/, list-signers/ and crl/.")
                    Path folder,
            @Mixin Remote remote)
            throws IOException {
        List<String> files = CscaExport.write(remote.client().csca(), folder).stream()
                .map(Path::toString)
                .toList();
        remote.done(files, String.join("\n", files));
    }
}

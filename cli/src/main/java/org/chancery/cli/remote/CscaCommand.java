package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Csca;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code csca} commands. */
@Command(name = "csca", description = "Run the Country Signing CA: keys, certificates and CRLs.")
public final class CscaCommand {

    @Command(name = "new-key", description = "Request a CSCA key. A post-quantum one is linked from the classical one.")
    void newKey(
            @Option(
                            names = "--algorithm",
                            required = true,
                            paramLabel = "NAME",
                            description = "Such as ML-DSA-87. It decides the line.")
                    String algorithm,
            @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the key is made.")
                    String vault,
            @Mixin CscaKeyOptions options,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).csca().requestKey(options.key(algorithm, vault)));
    }

    @Command(description = "List the CSCA's keys.")
    void keys(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().keys(),
                "Line|Generation|Algorithm|Standing|Vault|Subject|Fingerprint",
                key -> Stream.of(
                        key.line(),
                        key.generation(),
                        key.algorithm(),
                        key.standing(),
                        key.vault(),
                        key.root().subject(),
                        key.root().fingerprint()));
    }

    @Command(description = "List what signers and the PKD have asked for.")
    void requests(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().requests(),
                "Id|Profile|Subject|Certificate",
                request -> Stream.of(request.id(), request.profile(), request.subject(), request.certificate()));
    }

    @Command(description = "Request a certificate for a Document Signer or a master list signer.")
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
                            description = "For --csr: document-signer (the default) or master-list-signer.")
                    @Nullable
                    String profile,
            @Mixin SignerTerms terms,
            @Mixin RetryKey retry,
            @Mixin Remote remote)
            throws IOException {
        if ((request == null) == (csr == null)) {
            throw new IllegalArgumentException("Give either a request's id or --csr FILE");
        }
        var order = new Csca.NewCertificate(
                request,
                csr == null ? null : Files.readAllBytes(csr),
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
                "Id|Profile|Line|Serial|Valid until|Subject",
                issued -> Stream.of(
                        issued.id(),
                        issued.profile(),
                        issued.line(),
                        issued.serial(),
                        issued.notAfter(),
                        issued.subject()));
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
                "Line|Number|This update|Next update",
                crl -> Stream.of(crl.line(), crl.number(), crl.thisUpdate(), crl.nextUpdate()));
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

package org.chancery.cli.remote;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Signer;
import org.chancery.icao.asn1.Pem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code signer} commands. */
@Command(name = "signer", description = "Keep the facilities' Document Signers.")
public final class SignerCommand {

    @Command(description = "Make a Document Signer's key, and send its request to the CSCA.")
    void create(
            @Option(
                            names = "--facility",
                            required = true,
                            paramLabel = "NAME",
                            description = "Whose documents it signs.")
                    String facility,
            @Option(names = "--algorithm", required = true, paramLabel = "NAME", description = "Such as ML-DSA-44.")
                    String algorithm,
            @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the key is made.")
                    String vault,
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            description = "How many documents it may sign (default: 100000).")
                    @Nullable
                    Long limit,
            @Mixin SignerTerms terms,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        Signer.DocumentSigner signer = retry.client(remote)
                .signer()
                .create(new Signer.NewDocumentSigner(
                        facility,
                        algorithm,
                        vault,
                        terms.line,
                        terms.documentTypes,
                        limit,
                        terms.keyUsageDays,
                        terms.documentYears));
        remote.made(
                signer,
                signer.id(),
                "Made an %s key (standing: %s). It needs a certificate: chancery csca certify %s"
                        .formatted(signer.algorithm(), signer.standing(), signer.id()));
    }

    @Command(description = "List the Document Signers.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().signer().list(),
                "Id|Facility|Line|Algorithm|Standing|State|Used|Limit|Signs until",
                ds -> Stream.of(
                        ds.id(),
                        ds.facility(),
                        ds.line(),
                        ds.algorithm(),
                        ds.standing(),
                        ds.state(),
                        ds.used(),
                        ds.limit(),
                        ds.signsUntil()));
    }

    @Command(description = "Print a Document Signer's PKCS#10 request, in PEM.")
    void csr(@Parameters(paramLabel = "ID", description = "The Document Signer.") UUID id, @Mixin Remote remote) {
        String pem = Pem.encode(
                "CERTIFICATE REQUEST", remote.client().signer().get(id).csr());
        remote.done(Map.of("csr", pem), pem.strip());
    }
}

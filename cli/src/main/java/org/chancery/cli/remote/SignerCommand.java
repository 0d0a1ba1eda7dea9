package org.chancery.cli.remote;

import java.nio.file.Path;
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
@Command(name = "signer", description = "Keep the facilities' Document Signers.", subcommands = RotationCommand.class)
public final class SignerCommand {
    private static final String SIGNER = "The Document Signer.";
    private static final String CERTIFICATE = "The Document Signer's certificate, in DER or PEM.";
    private static final String CSCA = "Its issuer's self-signed certificate, unless the signer knows it.";

    @Command(description = "Make a Document Signer's key, and send its request to the CSCA.")
    void create(@Mixin SignerSpecification specification, @Mixin RetryKey retry, @Mixin Remote remote) {
        Signer.DocumentSigner signer = retry.client(remote).signer().create(specification.signer());
        remote.awaitsCertificate(signer, signer.id(), signer.algorithm(), signer.standing());
    }

    @Command(description = "List the Document Signers.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().signer().list(),
                "Id|Facility|Line|Algorithm|Standing|State|Used|Limit|Signs from|Until",
                ds -> Stream.of(
                        ds.id(),
                        ds.facility(),
                        ds.line(),
                        ds.algorithm(),
                        ds.standing(),
                        ds.state(),
                        ds.used(),
                        ds.limit(),
                        ds.signsFrom(),
                        ds.signsUntil()));
    }

    @Command(description = "Print a Document Signer's PKCS#10 request, in PEM.")
    void csr(@Parameters(paramLabel = "ID", description = SIGNER) UUID id, @Mixin Remote remote) {
        byte[] csr = remote.client().signer().get(id).csr();
        if (csr == null) {
            throw new IllegalArgumentException("That Document Signer was adopted, and has no request");
        }
        String pem = Pem.encode("CERTIFICATE REQUEST", csr);
        remote.done(Map.of("csr", pem), pem.strip());
    }

    @Command(name = "import", description = "Request that a key made here sign under another CA's certificate.")
    void importCertificate(
            @Parameters(paramLabel = "FILE", description = CERTIFICATE) Path certificate,
            @Option(names = "--csca", paramLabel = "FILE", description = CSCA) @Nullable Path csca,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote)
                .signer()
                .requestImport(Upload.read(certificate), csca == null ? null : Upload.read(csca), null));
    }

    @Command(description = "Request that another system's Document Signer be taken over, with its count.")
    void adopt(
            @Parameters(paramLabel = "FILE", description = CERTIFICATE) Path certificate,
            @Option(names = "--csca", paramLabel = "FILE", description = CSCA) @Nullable Path csca,
            @Option(
                            names = "--facility",
                            required = true,
                            paramLabel = "NAME",
                            description = "Whose documents it signs.")
                    String facility,
            @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where its key is.")
                    String vault,
            @Option(
                            names = "--used",
                            required = true,
                            paramLabel = "N",
                            description = "How many documents it has signed.")
                    long used,
            @Option(names = "--limit", paramLabel = "N", description = "How many it may sign in all (default: 100000).")
                    @Nullable
                    Long limit,
            @Option(
                            names = "--algorithm",
                            paramLabel = "NAME",
                            description = "How it signs (default: as its certificate is signed, if that fits).")
                    @Nullable
                    String algorithm,
            @Option(names = "--accept-wrappable", description = "Even if the token would export the key wrapped.")
                    boolean acceptWrappable,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        var adoption = new Signer.Adoption(facility, vault, used, limit, algorithm, acceptWrappable);
        remote.requested(retry.client(remote)
                .signer()
                .requestImport(Upload.read(certificate), csca == null ? null : Upload.read(csca), adoption));
    }

    @Command(name = "import-crl", description = "Take another CA's CRL. A signer that it lists stops at once.")
    void importCrl(@Parameters(paramLabel = "FILE", description = "In DER or PEM.") Path crl, @Mixin Remote remote) {
        remote.client().signer().importCrl(Upload.read(crl));
        remote.done(Map.of(), "Took the CRL.");
    }

    @Command(description = "Stop a Document Signer at once.")
    void suspend(
            @Parameters(paramLabel = "ID", description = SIGNER) UUID id,
            @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why; it goes on record.")
                    String reason,
            @Mixin Remote remote) {
        Signer.DocumentSigner signer = remote.client().signer().suspend(id, reason);
        String replacement = signer.rotation() == null
                ? ""
                : " Its rotation will replace it; to stop the facility, stop that too: chancery signer rotation stop "
                        + signer.rotation();
        remote.done(signer, "The Document Signer " + id + " is " + signer.state() + "." + replacement);
    }

    @Command(description = "Request the end of a suspension.")
    void resume(
            @Parameters(paramLabel = "ID", description = SIGNER) UUID id,
            @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why; it goes on record.")
                    String reason,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).signer().requestResumption(id, reason));
    }

    @Command(description = "Show which batches and how many documents a revocation would hit.")
    void impact(
            @Parameters(
                            paramLabel = "FINGERPRINT",
                            description = "The SHA-256 of a Document Signer's or a CSCA's certificate.")
                    String fingerprint,
            @Mixin Remote remote) {
        String hex = fingerprint.replace(":", "");
        Signer.Impact impact = remote.client().signer().impact(hex);
        remote.done(impact, ImpactText.of(hex, impact));
    }
}

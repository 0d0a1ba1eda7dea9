package org.chancery.cli.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.remote.Remote;
import org.chancery.client.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code store} commands. */
@Command(name = "store", description = "Look at what the PKD holds, trusted or not, with its history.")
public final class StoreCommand {
    private static final String COUNTRY = "Only this country's, such as DE.";

    @Command(description = "List the files that were imported.")
    void imports(@Mixin Remote remote) {
        remote.list(
                remote.client().store().imports(),
                "When|By|Name|Certificates|CRLs|Lists|New",
                file -> Stream.of(
                        file.importedAt(),
                        file.actor(),
                        file.name(),
                        file.counts().certificates(),
                        file.crls().size(),
                        file.lists().size(),
                        file.added()));
    }

    @Command(description = "List the master lists and deviation lists.")
    void lists(@Mixin Remote remote) {
        remote.list(
                remote.client().store().lists(),
                "Fingerprint|Kind|Country|Signed|Certificates|Status|Why",
                list -> Stream.of(
                        list.fingerprint(),
                        list.kind(),
                        list.country(),
                        list.signedAt(),
                        list.certificates(),
                        list.status(),
                        list.reason()));
    }

    @Command(description = "List the CRLs.")
    void crls(
            @Option(names = "--country", paramLabel = "CODE", description = COUNTRY) @Nullable String country,
            @Mixin Remote remote) {
        remote.list(
                remote.client().store().crls(country),
                "Fingerprint|This update|Next update|Entries|Status|Issuer",
                crl -> Stream.of(
                        crl.fingerprint(),
                        crl.thisUpdate(),
                        crl.nextUpdate(),
                        crl.entries(),
                        crl.status(),
                        crl.issuer()));
    }

    @Command(description = "List the certificates, with the lint rules that each breaks.")
    void certificates(
            @Option(names = "--country", paramLabel = "CODE", description = COUNTRY) @Nullable String country,
            @Mixin Remote remote) {
        remote.list(
                Progress.gathering(
                        "Fetching", "certificates", remote.client().store().certificates(country)),
                "Fingerprint|Kind|Country|Not after|Standing|Findings",
                each -> Stream.of(
                        each.fingerprint(),
                        each.kind(),
                        each.country(),
                        each.notAfter(),
                        standing(each),
                        each.findings()));
    }

    @Command(description = "Save a certificate, a CRL or a list, exactly as it came.")
    void save(
            @Parameters(paramLabel = "FINGERPRINT", description = "Its SHA-256.") String fingerprint,
            @Parameters(paramLabel = "FILE", description = "The file to write.") Path file,
            @Mixin Remote remote)
            throws IOException {
        Files.write(file, remote.client().store().object(fingerprint));
        remote.done(Map.of("file", file.toString()), "Saved " + file + ".");
    }

    private static String standing(Store.Certificate certificate) {
        if (certificate.revoked()) {
            return "revoked";
        }
        return certificate.trusted() ? "trusted" : "untrusted";
    }
}

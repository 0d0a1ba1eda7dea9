package org.chancery.cli.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.remote.RetryKey;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.chancery.icao.internal.anchoring.Difference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code trust} commands. */
@Command(
        name = "trust",
        description = "See and decide which CSCAs the PKD trusts.",
        subcommands = ServiceVerifyCommand.class)
public final class TrustCommand {
    private static final String FINGERPRINT = "FINGERPRINT";

    @Command(description = "List the CSCA keys.")
    void list(
            @Option(names = "--country", paramLabel = "CODE", description = "Only this country's, such as DE.")
                    @Nullable
                    String country,
            @Option(
                            names = "--status",
                            paramLabel = "STATUS",
                            description = "trusted, untrusted, distrusted, revoked or lapsed.")
                    @Nullable
                    String status,
            @Mixin Remote remote) {
        remote.list(
                remote.client().trust().anchors(country, status),
                "Fingerprint|Country|Status|Key|Not after|Subject",
                key -> Stream.of(
                        key.fingerprint(), key.country(), key.status(), key.key(), key.notAfter(), key.subject()));
    }

    @Command(description = "Show why a key is trusted or not, and where it was seen.")
    void show(
            @Parameters(paramLabel = FINGERPRINT, description = "Of any certificate that holds the key.")
                    String fingerprint,
            @Mixin Remote remote) {
        Trust.Anchor key = remote.client().trust().anchor(fingerprint);
        remote.output().result(key, () -> {
            remote.output().line(key.subject() + " (" + key.key() + ", key identifier " + key.keyIdentifier() + ")");
            remote.output().table(rows(key));
        });
    }

    @Command(description = "Request trust in imported CSCA certificates, by the fingerprints that their states sent.")
    void confirm(
            @Parameters(paramLabel = FINGERPRINT, arity = "1..*", description = "SHA-256, with or without colons.")
                    List<String> fingerprints,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).trust().requestTrust(fingerprints));
    }

    @Command(description = "Request trust in the members of a master list that you have reviewed.")
    void accept(
            @Parameters(paramLabel = "LIST", description = "The list's fingerprint.") String list,
            @Option(
                            names = "--except",
                            paramLabel = FINGERPRINT,
                            description = "Leave this member's key out. Repeatable.")
                    @Nullable
                    List<String> except,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(
                retry.client(remote).trust().requestTrustList(list, Objects.requireNonNullElse(except, List.of())));
    }

    @Command(description = "Request the distrust of a CSCA key or a list, and of all that rests on it.")
    void distrust(
            @Parameters(paramLabel = FINGERPRINT, description = "Of a CSCA certificate, a link or a list.")
                    String fingerprint,
            @Option(
                            names = "--reason",
                            required = true,
                            paramLabel = "TEXT",
                            description = "Shown with each document that fails for it.")
                    String reason,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).trust().requestDistrust(fingerprint, reason));
    }

    @Command(description = "Compare a list or a file with what is trusted, or with another list. Nothing is imported.")
    void diff(
            @Parameters(paramLabel = "LIST|FILE", description = "An imported list's fingerprint, or a file.") String to,
            @Option(
                            names = "--from",
                            paramLabel = "LIST",
                            defaultValue = "store",
                            description = "An imported list's fingerprint (default: what is trusted).")
                    String from,
            @Mixin Horizon horizon,
            @Mixin Remote remote)
            throws IOException {
        Store store = remote.client().store();
        Store.Difference found;
        if (to.matches("store|[\\p{XDigit}: ]{64,}") && !Files.exists(Path.of(to))) {
            found = store.diff(from, to, horizon.days());
        } else {
            ImportCommand.requireFile(Path.of(to));
            found = store.diff(from, Path.of(to), horizon.days());
        }
        DiffCommand.show(Answers.as(Difference.class, found), remote.output());
    }

    @Command(
            name = "require-post-quantum",
            description = "Request that a country's documents be post-quantum from a day on.")
    void require(
            @Parameters(paramLabel = "COUNTRY", description = "Such as DE.") String country,
            @Option(names = "--from", paramLabel = "DATE", description = "Such as 2035-01-01.") @Nullable
                    LocalDate from,
            @Option(names = "--lift", description = "End the requirement.") boolean lift,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        if (lift == (from != null)) {
            throw new IllegalArgumentException("Give either --from DATE or --lift");
        }
        remote.requested(retry.client(remote).trust().requestRequirement(country, from));
    }

    @Command(description = "List the countries whose documents must be post-quantum.")
    void requirements(@Mixin Remote remote) {
        remote.list(
                remote.client().trust().requirements(), "Country|From", each -> Stream.of(each.country(), each.from()));
    }

    @Command(description = "Show how fresh each trusted CSCA's CRL is.")
    void freshness(@Mixin Remote remote) {
        remote.list(
                remote.client().trust().freshness(),
                "Country|Line|CRL|Next update|CSCA|Fetched from|Its certificates name",
                csca -> Stream.of(
                        csca.country(),
                        csca.line(),
                        csca.state(),
                        csca.crl() == null ? null : csca.crl().nextUpdate(),
                        csca.subject(),
                        csca.sources().isEmpty() ? null : csca.sources(),
                        csca.distributionPoints().stream()
                                .filter(url -> url.startsWith("http"))
                                .findFirst()
                                .orElse(null)));
    }

    private static List<List<String>> rows(Trust.Anchor key) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("status", key.status()));
        key.reasons().forEach(reason -> rows.add(List.of("why", reason)));
        if (key.postQuantum()) {
            rows.add(List.of(
                    "post-quantum policy", key.meetsPostQuantum() ? "met" : "not met until officers confirm the key"));
        }
        for (Trust.Presentation each : key.certificates()) {
            String notes = (each.vouched() ? "" : ", not vouched for")
                    + (each.findings().isEmpty() ? "" : ", breaks " + String.join(", ", each.findings()));
            rows.add(List.of(
                    each.selfSigned() ? "root" : "link", each.fingerprint() + ", until " + each.notAfter() + notes));
        }
        key.seen()
                .forEach(seen ->
                        rows.add(List.of("seen in", seen.where() + (seen.at() == null ? "" : " (" + seen.at() + ")"))));
        return rows;
    }
}

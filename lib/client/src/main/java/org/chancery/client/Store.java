package org.chancery.client;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The PKD's store: importing, looking up and comparing. Importing trusts nothing; see {@link Trust}. */
public final class Store {
    private final Transport transport;

    Store(Transport transport) {
        this.transport = transport;
    }

    /** The outcome is "imported", "repeated" or "tried". */
    public record Import(
            UUID id,
            String name,
            String sha256,
            String actor,
            Instant importedAt,
            String outcome,
            Counts counts,
            int added,
            List<SignedList> lists,
            List<Crl> crls,
            List<Shift> gained,
            List<Shift> lost,
            List<String> notes) {}

    /** Of a file's certificates and its lists' members, duplicates included. */
    public record Counts(
            int certificates,
            int distinct,
            int countries,
            int selfSigned,
            int links,
            int signers,
            int withoutIssuer,
            int flagged) {}

    /** A CSCA key that gained or lost trust. */
    public record Shift(String fingerprint, String country, String subject, String reason) {}

    /** The status is {@code current}, {@code superseded} or {@code not-counted}. */
    public record SignedList(
            String fingerprint,
            String kind,
            String country,
            String issuer,
            @Nullable Instant signedAt,
            int certificates,
            int countries,
            String status,
            @Nullable String reason,
            List<String> warnings,
            List<String> findings) {}

    /** The status is as a list's. */
    public record Crl(
            String fingerprint,
            String country,
            String issuer,
            @Nullable String number,
            Instant thisUpdate,
            @Nullable Instant nextUpdate,
            int entries,
            String status,
            @Nullable String reason,
            List<String> findings) {}

    public record Certificate(
            String fingerprint,
            String kind,
            String country,
            String subject,
            String issuer,
            String serial,
            String key,
            Instant notBefore,
            Instant notAfter,
            boolean trusted,
            boolean revoked,
            boolean own,
            List<String> findings) {}

    public record Difference(
            List<Entry> added, List<Entry> removed, int inBoth, List<Entry> newlyLinked, List<Entry> expiring) {}

    /** A certificate in a {@link Difference}. */
    public record Entry(
            String fingerprint, String country, String subject, String issuer, String key, Instant notAfter) {}

    /** A certificate, a CRL, a list, LDIF or a ZIP of those, streamed. It is safe to repeat. */
    public Import importFile(Path file) {
        return transport.postFile("/store/imports?" + named(file), file, Import.class);
    }

    /** What importing it would do. Nothing is stored. */
    public Import tryFile(Path file) {
        return transport.postFile("/store/imports?dryRun=true&" + named(file), file, Import.class);
    }

    public List<Import> imports() {
        return transport.list("/store/imports", Import.class).toList();
    }

    /** Fetched as the stream is read. */
    public Stream<Certificate> certificates(@Nullable String country) {
        return transport.list("/store/certificates" + Transport.query("country", country), Certificate.class);
    }

    public List<Crl> crls(@Nullable String country) {
        return transport
                .list("/store/crls" + Transport.query("country", country), Crl.class)
                .toList();
    }

    public List<SignedList> lists() {
        return transport.list("/store/lists", SignedList.class).toList();
    }

    /** A certificate, a CRL or a list, exactly as it came. */
    public byte[] object(String fingerprint) {
        return transport.getBytes("/store/objects/" + Transport.escape(fingerprint));
    }

    /** Each side is a master list's fingerprint, or {@code store} for what is trusted. */
    public Difference diff(String from, String to, int expiringWithinDays) {
        return transport.get(diffPath(from, expiringWithinDays) + "&to=" + Transport.escape(to), Difference.class);
    }

    /** To a file, which is not imported. */
    public Difference diff(String from, Path to, int expiringWithinDays) {
        return transport.postFile(diffPath(from, expiringWithinDays) + "&" + named(to), to, Difference.class);
    }

    private static String diffPath(String from, int days) {
        return "/store/diff?from=" + Transport.escape(from) + "&days=" + days;
    }

    private static String named(Path file) {
        return "name=" + Transport.escape(String.valueOf(file.getFileName()));
    }
}

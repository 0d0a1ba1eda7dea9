package org.chancery.client;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;

/** What the national PKD signs: master lists and deviation lists, and the signers of both. */
public final class Pkd {
    private final Transport transport;

    Pkd(Transport transport) {
        this.transport = transport;
    }

    /** Whom a list, an export or a directory is for. */
    public enum Edition {
        /** Nothing post-quantum, for today's readers. */
        CONFORMANT,
        COMPLETE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The two lists that a state signs. */
    public enum ListKind {
        MASTER_LIST,
        DEVIATION_LIST;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Until it is certified, the times are those that its rotation has asked for. */
    public record ListSigner(
            UUID id,
            ListKind kind,
            String line,
            String algorithm,
            String standing,
            String vault,
            @Nullable String classicalVault,
            boolean live,
            @Nullable UUID rotation,
            @Nullable Instant signsFrom,
            @Nullable Instant signsUntil,
            byte[] csr,
            byte @Nullable [] certificate) {}

    /** How list signers follow one another. By default each signs for 365 days, and none is requested ahead. */
    public record Rule(
            ListKind kind,
            String algorithm,
            String vault,
            @Nullable String classicalVault,
            @Nullable Integer keyUsageDays,
            @Nullable Integer stock) {}

    public record Rotation(UUID id, Rule rule, int made, boolean stopped) {}

    /**
     * An edition and its policy. The reach is {@code own} or {@code trusted}; the rest chooses among foreign certificates.
     * By default that is all countries, with links, and without what has expired.
     */
    public record NewMasterList(
            Edition edition,
            @Nullable String reach,
            @Nullable List<String> countries,
            @Nullable List<String> except,
            @Nullable Boolean links,
            @Nullable Boolean expired) {}

    /** It covers the documents that meet every selector that is given. The signer is a DS certificate's SHA-256 fingerprint. */
    public record Deviation(
            String type,
            @Nullable String part,
            @Nullable String text,
            @Nullable String signer,
            @Nullable String documentCode,
            @Nullable LocalDate firstIssued,
            @Nullable LocalDate lastIssued,
            @Nullable List<String> numbers) {}

    public record Declared(UUID id, Deviation deviation) {}

    /** The entries are certificates or deviations. */
    public record SignedList(
            UUID id, ListKind kind, Edition edition, UUID signer, Instant signedAt, int entries, String fingerprint) {}

    private record NewListSigner(
            ListKind kind,
            String algorithm,
            String vault,
            @Nullable String classicalVault) {}

    private record NewDeviationList(List<Deviation> add, List<UUID> withdraw) {}

    /** Makes a master list signer. */
    public ListSigner createListSigner(String algorithm, String vault) {
        return createListSigner(ListKind.MASTER_LIST, algorithm, vault, null);
    }

    /**
     * Makes a key and its PKCS#10 request, and sends that to the CSCA. The algorithm decides the line. A composite may have
     * its classical half in a vault of its own.
     */
    public ListSigner createListSigner(ListKind kind, String algorithm, String vault, @Nullable String classicalVault) {
        return transport.post(
                "/pkd/list-signers", new NewListSigner(kind, algorithm, vault, classicalVault), ListSigner.class);
    }

    public List<ListSigner> listSigners() {
        return transport.list("/pkd/list-signers", ListSigner.class).toList();
    }

    public Ceremony requestRotation(Rule rule) {
        return transport.post("/pkd/list-rotations", rule, Ceremony.class);
    }

    public List<Rotation> rotations() {
        return transport.list("/pkd/list-rotations", Rotation.class).toList();
    }

    public void stopRotation(UUID id) {
        transport.delete("/pkd/list-rotations/" + id);
    }

    /** With the state's own certificates only. */
    public Ceremony requestMasterList(Edition edition) {
        return requestMasterList(new NewMasterList(edition, null, null, null, null, null));
    }

    public Ceremony requestMasterList(NewMasterList list) {
        return transport.post("/pkd/master-lists", list, Ceremony.class);
    }

    /** The next list holds those of the last that are not withdrawn, and these. */
    public Ceremony requestDeviationList(List<Deviation> add, List<UUID> withdraw) {
        return transport.post("/pkd/deviation-lists", new NewDeviationList(add, withdraw), Ceremony.class);
    }

    /** Those in the latest deviation list. */
    public List<Declared> deviations() {
        return transport.list("/pkd/deviations", Declared.class).toList();
    }

    /** Every list that was signed, oldest first. */
    public List<SignedList> lists() {
        return transport.list("/pkd/lists", SignedList.class).toList();
    }

    /** The list of that id, in DER. A list's ceremony has the id as its result. */
    public byte[] file(UUID list) {
        var bytes = new ByteArrayOutputStream();
        try {
            transport.download("/pkd/lists/" + list + "/file", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Writes the PKD's LDIF as it arrives. The reach is {@code own} or {@code trusted}. */
    public void ldif(Edition edition, String reach, OutputStream out) throws IOException {
        transport.download("/pkd/ldif?edition=" + edition + "&reach=" + Transport.escape(reach), out);
    }

    /** Writes the ZIP for the ICAO PKD. */
    public void uploadPackage(OutputStream out) throws IOException {
        transport.download("/pkd/upload-package", out);
    }

    public Directories directories() {
        return new Directories(transport);
    }

    public Analyses analyses() {
        return new Analyses(transport);
    }
}

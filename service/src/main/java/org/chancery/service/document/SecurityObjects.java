package org.chancery.service.document;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SecurityObjectSet;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Signing;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored security objects of each document. */
@Component
public final class SecurityObjects {
    private static final String INSERT = """
            with frames as (
                insert into sod_frames (id, bytes, blanks, second_file_at)
                select id, bytes, blanks::int[], at from unnest(?::uuid[], ?::bytea[], ?::text[], ?::int[]) as f (id, bytes, blanks, at)
                on conflict do nothing)
            insert into security_objects (signed_at, document_id, signer_id, second_signer_id, frame_id, filling, sha256, second_sha256)
            select ?, * from unnest(?::uuid[], ?::uuid[], ?::uuid[], ?::uuid[], ?::bytea[], ?::bytea[], ?::bytea[])
            on conflict do nothing returning document_id
            """;

    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final SignedCount count;
    private final Clock clock;

    SecurityObjects(JdbcClient sql, DocumentSigners signers, SignedCount count, Clock clock) {
        this.count = count;
        this.sql = sql;
        this.signers = signers;
        this.clock = clock;
    }

    private record Entry(Document document, List<UUID> signers, UUID frame, StoredForm form, StoredForm.Whole files) {}

    /**
     * Stores the signatures of the documents that have none yet, and returns those documents by id. The signatures of a
     * signer that was suspended or revoked meanwhile are dropped.
     */
    public Map<UUID, SignedDocument> insertNew(List<Signing.Signature<Document>> offered) {
        Set<UUID> allowed = signers.stillAllowed(offered.stream()
                .flatMap(signature -> signature.signerIds().stream())
                .collect(Collectors.toSet()));
        List<Signing.Signature<Document>> signatures = offered.stream()
                .filter(signature -> allowed.containsAll(signature.signerIds()))
                .toList();
        List<Entry> entries = signatures.stream().map(SecurityObjects::entry).toList();
        // As exact as PostgreSQL keeps it, so that a repeat gets the same answer.
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        Set<UUID> stored = insert(entries, now);
        count.add(signatures, stored);
        return entries.stream()
                .filter(entry -> stored.contains(entry.document().id()))
                .map(entry -> SignedDocument.of(
                        entry.document(), entry.signers().getFirst(), second(entry.signers()), now, entry.files()))
                .collect(Collectors.toMap(SignedDocument::id, signed -> signed));
    }

    /** The record of a document that was signed outside a batch. */
    static Audit.Act signedAlone(Actor actor, Signing.Signature<Document> signature) {
        Document document = signature.document();
        return new Audit.Act(
                actor,
                "document.signed",
                document.id(),
                Map.of("mode", document.mode(), "signers", signature.signerIds()));
    }

    /** For the caller whose signature {@link #insertNew} has dropped. */
    static Problem signerStopped() {
        return Problem.conflict("The Document Signer was stopped while it signed. Try again.");
    }

    /** Ahead of a transaction that locks a batch first. A chunk that brings the same new frame locks its batch last. */
    void commitFrame(Signing.Signature<Document> signature) {
        Transactions.requireNone();
        Frame frame = entry(signature).form().frame();
        sql.sql(
                        "insert into sod_frames (id, bytes, blanks, second_file_at) values (?, ?, ?::int[], ?) on conflict do nothing")
                .params(frame.id(), frame.bytes(), frame.blanksArray())
                .param(frame.secondFileAt())
                .update();
    }

    private Set<UUID> insert(List<Entry> entries, Instant now) {
        // In the order of their ids, so that two transactions with the same new frames cannot deadlock.
        var frames = new TreeMap<UUID, Frame>();
        entries.forEach(entry -> frames.put(entry.frame(), entry.form().frame()));
        return sql.sql(INSERT)
                .param(frames.keySet().toArray(UUID[]::new))
                .param(frames.values().stream().map(Frame::bytes).toArray(byte[][]::new))
                .param(frames.values().stream().map(Frame::blanksArray).toArray(String[]::new))
                .param(frames.values().stream().map(Frame::secondFileAt).toArray(Integer[]::new))
                .param(Sql.time(now))
                .param(entries.stream().map(entry -> entry.document().id()).toArray(UUID[]::new))
                .param(entries.stream().map(entry -> entry.signers().getFirst()).toArray(UUID[]::new))
                .param(entries.stream().map(entry -> second(entry.signers())).toArray(UUID[]::new))
                .param(entries.stream().map(Entry::frame).toArray(UUID[]::new))
                .param(entries.stream().map(entry -> entry.form().filling()).toArray(byte[][]::new))
                .param(entries.stream().map(entry -> entry.form().sha256()).toArray(byte[][]::new))
                .param(entries.stream()
                        .map(entry -> entry.form().secondSha256())
                        .toArray(byte[][]::new))
                .query(Row.as(row -> row.id("document_id")))
                .set();
    }

    /** Those of the facility's documents among these that are signed, by id. */
    public Map<UUID, SignedDocument> find(Facility facility, List<UUID> ids) {
        List<Stored> stored = sql.sql("""
                select d.*, s.* from documents d join security_objects s on s.document_id = d.id
                where d.id = any (?::uuid[]) and d.facility_id = ?
                """)
                .param(ids.toArray(UUID[]::new))
                .param(facility.id())
                .query(Row.as(SecurityObjects::read))
                .list();
        var frames = new HashMap<UUID, Frame>();
        return stored.stream()
                .map(one -> one.within(frames.computeIfAbsent(one.frame(), this::frame)))
                .collect(Collectors.toMap(SignedDocument::id, signed -> signed));
    }

    public Optional<SignedDocument> find(Facility facility, UUID id) {
        return Optional.ofNullable(find(facility, List.of(id)).get(id));
    }

    private Frame frame(UUID id) {
        return sql.sql("select * from sod_frames where id = ?")
                .param(id)
                .query(Row.as(Frame::read))
                .single();
    }

    private static Entry entry(Signing.Signature<Document> signature) {
        SecurityObjectSet set = signature.securityObjects().value();
        var files = new StoredForm.Whole(
                set.sod().encoded(), set.sod2().map(SecurityObject::encoded).orElse(null));
        List<byte[]> pieces = Stream.concat(Stream.of(set.sod()), set.sod2().stream())
                .flatMap(file -> file.signedData().signers().stream())
                .flatMap(signer -> Stream.of(
                        signer.signedAttribute(CMSAttributes.messageDigest).orElseThrow(), signer.signature()))
                .toList();
        StoredForm form = StoredForm.of(files, signature.document().hashes(), pieces);
        return new Entry(
                signature.document(), signature.signerIds(), form.frame().id(), form, files);
    }

    private static @Nullable UUID second(List<UUID> signers) {
        return signers.size() == 1 ? null : signers.getLast();
    }

    private static Stored read(Row row) {
        return new Stored(
                Document.read(row),
                row.id("signer_id"),
                row.orNull("second_signer_id", row::id),
                row.instant("signed_at"),
                row.id("frame_id"),
                row.bytes("filling"),
                row.bytes("sha256"),
                row.orNull("second_sha256", row::bytes));
    }

    /** A row, before its frame is fetched. */
    private record Stored(
            Document document,
            UUID signer,
            @Nullable UUID secondSigner,
            Instant signedAt,
            UUID frame,
            byte[] filling,
            byte[] sha256,
            byte @Nullable [] secondSha256) {
        SignedDocument within(Frame shared) {
            StoredForm.Whole files = new StoredForm(shared, filling, sha256, secondSha256).restore(document.hashes());
            return SignedDocument.of(document, signer, secondSigner, signedAt, files);
        }
    }
}

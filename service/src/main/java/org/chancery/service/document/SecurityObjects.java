package org.chancery.service.document;

import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Signing;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored EF.SODs. Most of each is its signer's certificate, which is cut out here and stored once. */
@Component
public final class SecurityObjects {
    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Clock clock;

    SecurityObjects(JdbcClient sql, DocumentSigners signers, Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.clock = clock;
    }

    private record Stored(Document document, UUID signer, Instant signedAt, Cutout cutout) {}

    /**
     * Stores the signatures of the documents that have none yet, and returns those documents' ids. The signatures of a
     * signer that was suspended or revoked meanwhile are dropped.
     */
    public Set<UUID> insertNew(List<Signing.Signature<Document>> offered) {
        Set<UUID> allowed = signers.stillAllowed(
                offered.stream().map(Signing.Signature::signer).collect(Collectors.toSet()));
        List<Signing.Signature<Document>> signatures = offered.stream()
                .filter(signature -> allowed.contains(signature.signer()))
                .toList();
        List<Cutout> cutouts = signatures.stream()
                .map(signature -> Cutout.of(
                        signature.sod().value().encoded(),
                        signature.certificate().encoded()))
                .toList();
        return sql.sql("""
                insert into security_objects (signed_at, document_id, signer_id, remainder, certificate_at, sha256)
                select ?, * from unnest(?::uuid[], ?::uuid[], ?::bytea[], ?::int[], ?::bytea[])
                on conflict do nothing returning document_id
                """)
                .param(Sql.time(clock.instant()))
                .param(signatures.stream()
                        .map(signature -> signature.document().id())
                        .toArray(UUID[]::new))
                .param(signatures.stream().map(Signing.Signature::signer).toArray(UUID[]::new))
                .param(cutouts.stream().map(Cutout::remainder).toArray(byte[][]::new))
                .param(cutouts.stream().mapToInt(Cutout::at).toArray())
                .param(cutouts.stream().map(Cutout::sha256).toArray(byte[][]::new))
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
        var certificates = new HashMap<UUID, byte[]>();
        return stored.stream()
                .map(one -> whole(one, certificates.computeIfAbsent(one.signer(), this::certificate)))
                .collect(Collectors.toMap(SignedDocument::id, signed -> signed));
    }

    public Optional<SignedDocument> find(Facility facility, UUID id) {
        return Optional.ofNullable(find(facility, List.of(id)).get(id));
    }

    private byte[] certificate(UUID signer) {
        return Objects.requireNonNull(signers.get(signer).certificate()).encoded();
    }

    private static SignedDocument whole(Stored stored, byte[] certificate) {
        Document document = stored.document();
        byte[] sod = stored.cutout().restore(certificate);
        return new SignedDocument(
                document.id(), document.number(), document.code(), stored.signer(), stored.signedAt(), sod);
    }

    private static Stored read(Row row) {
        var cutout = new Cutout(row.bytes("remainder"), row.integer("certificate_at"), row.bytes("sha256"));
        return new Stored(Document.read(row), row.id("signer_id"), row.instant("signed_at"), cutout);
    }
}

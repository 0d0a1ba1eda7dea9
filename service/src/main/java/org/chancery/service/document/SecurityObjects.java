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
import java.util.function.Function;
import java.util.stream.Collectors;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SecurityObjectSet;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Signing;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored security objects of each document. */
@Component
public final class SecurityObjects {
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

    private record Stored(Document document, List<UUID> signers, Instant signedAt, StoredForm form) {}

    /**
     * Stores the signatures of the documents that have none yet, and returns those documents' ids. The signatures of a
     * signer that was suspended or revoked meanwhile are dropped.
     */
    public Set<UUID> insertNew(List<Signing.Signature<Document>> offered) {
        Set<UUID> allowed = signers.stillAllowed(offered.stream()
                .flatMap(signature -> signature.signerIds().stream())
                .collect(Collectors.toSet()));
        List<Signing.Signature<Document>> signatures = offered.stream()
                .filter(signature -> allowed.containsAll(signature.signerIds()))
                .toList();
        List<StoredForm> forms = signatures.stream().map(SecurityObjects::form).toList();
        Set<UUID> stored = sql.sql("""
                insert into security_objects (signed_at, document_id, signer_id, second_signer_id,
                  remainder, certificate_at, sha256, second_certificate_at, second_file_at, second_sha256)
                select ?, * from unnest(?::uuid[], ?::uuid[], ?::uuid[], ?::bytea[], ?::int[], ?::bytea[], ?::int[], ?::int[], ?::bytea[])
                on conflict do nothing returning document_id
                """)
                .param(Sql.time(clock.instant()))
                .param(signatures.stream()
                        .map(signature -> signature.document().id())
                        .toArray(UUID[]::new))
                .param(signatures.stream()
                        .map(signature -> signature.signerIds().getFirst())
                        .toArray(UUID[]::new))
                .param(signatures.stream()
                        .map(signature -> second(signature.signerIds()))
                        .toArray(UUID[]::new))
                .param(forms.stream().map(StoredForm::remainder).toArray(byte[][]::new))
                .param(forms.stream().mapToInt(StoredForm::certificateAt).toArray())
                .param(forms.stream().map(StoredForm::sha256).toArray(byte[][]::new))
                .param(forms.stream().map(StoredForm::secondCertificateAt).toArray(Integer[]::new))
                .param(forms.stream().map(StoredForm::secondFileAt).toArray(Integer[]::new))
                .param(forms.stream().map(StoredForm::secondSha256).toArray(byte[][]::new))
                .query(Row.as(row -> row.id("document_id")))
                .set();
        count.add(signatures, stored);
        return stored;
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
                .map(one -> whole(one, signer -> certificates.computeIfAbsent(signer, this::certificate)))
                .collect(Collectors.toMap(SignedDocument::id, signed -> signed));
    }

    public Optional<SignedDocument> find(Facility facility, UUID id) {
        return Optional.ofNullable(find(facility, List.of(id)).get(id));
    }

    private byte[] certificate(UUID signer) {
        return Objects.requireNonNull(signers.get(signer).certificate()).encoded();
    }

    private static StoredForm form(Signing.Signature<Document> signature) {
        SecurityObjectSet set = signature.securityObjects().value();
        var files = new StoredForm.Whole(
                set.sod().encoded(), set.sod2().map(SecurityObject::encoded).orElse(null));
        return StoredForm.of(
                files,
                signature.signers().stream()
                        .map(ds -> Objects.requireNonNull(ds.certificate()).encoded())
                        .toList());
    }

    private static SignedDocument whole(Stored stored, Function<UUID, byte[]> certificates) {
        Document document = stored.document();
        StoredForm.Whole files = stored.form()
                .restore(stored.signers().stream().map(certificates).toList());
        return new SignedDocument(
                document.id(),
                document.number(),
                document.code(),
                document.mode(),
                stored.signers().getFirst(),
                second(stored.signers()),
                stored.signedAt(),
                files.sod(),
                files.sod2());
    }

    private static @Nullable UUID second(List<UUID> signers) {
        return signers.size() == 1 ? null : signers.getLast();
    }

    private static Stored read(Row row) {
        UUID first = row.id("signer_id");
        List<UUID> signers = row.optional("second_signer_id", row::id)
                .map(second -> List.of(first, second))
                .orElse(List.of(first));
        return new Stored(Document.read(row), signers, row.instant("signed_at"), StoredForm.read(row));
    }
}

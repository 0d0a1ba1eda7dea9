package org.chancery.service.report;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Fates;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Answers "did we issue this, and with which key?" from what stays on record after the personal data is gone. */
@Component
public final class Register {
    private static final String SELECT = """
            select d.id, d.number, d.code, d.expiry, d.mode, d.replaces, f.name as facility, later.id as replaced_by,
                coalesce(p.batch_id, r.batch_id) as batch_id, s.signed_at, s.sha256, s.signer_id, s.second_signer_id
            from documents d join facilities f on f.id = d.facility_id
            left join security_objects s on s.document_id = d.id
            left join documents later on later.replaces = d.id
            left join batch_documents p on p.document_id = d.id
            left join remakes r on r.replacement_id = d.id and r.document_id <> d.id
            where d.facility_id = coalesce(?, d.facility_id) and
            """;

    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Fates fates;
    private final Clock clock;

    Register(JdbcClient sql, DocumentSigners signers, Fates fates, Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.fates = fates;
        this.clock = clock;
    }

    /**
     * A document on record. It is issued if it has {@code signedAt}.
     *
     * @param signers the classical one first
     */
    public record Issuance(
            UUID id,
            @Nullable String documentNumber,
            String documentCode,
            @Nullable LocalDate dateOfExpiry,
            String facility,
            @Nullable UUID batch,
            Mode mode,
            Fate fate,
            @Nullable UUID replaces,
            @Nullable UUID replacedBy,
            @Nullable Instant signedAt,
            @Nullable String sodSha256,
            List<SignerKey> signers) {}

    /** {@code fingerprint} is its certificate's SHA-256, and {@code serial} that certificate's serial number, in hex. */
    public record SignerKey(UUID id, String algorithm, String fingerprint, String serial, Ds.State state) {}

    /** What a report says of a signature. */
    record Signature(String sodSha256, List<String> signers) {}

    /** As it is printed or as in the MRZ. Documents of different codes may share a number, and so may a remake. */
    public List<Issuance> byNumber(String number, Caller caller) {
        String spelling = number.strip()
                .toUpperCase(Locale.ROOT)
                .replaceAll("[\\p{Punct}\\s]", "<")
                .replaceFirst("<+$", "");
        if (!spelling.matches("[A-Z0-9][A-Z0-9<]{0,22}")) {
            throw Problem.invalid("number", "must be a document number: up to 23 letters and digits");
        }
        return find("d.number = ?", spelling, caller);
    }

    public Issuance get(UUID id, Caller caller) {
        return find("d.id = ?", id, caller).stream().findFirst().orElseThrow(() -> Problem.notFound("document", id));
    }

    /** By the SHA-256 of an EF.SOD or EF.SOD2, with its tag. */
    public List<Issuance> byDigest(String sha256, Caller caller) {
        if (!sha256.matches("\\p{XDigit}{64}")) {
            throw Problem.invalid("sodSha256", "must be the SHA-256 of an EF.SOD, as 64 hex digits");
        }
        return find("? in (s.sha256, s.second_sha256)", HexFormat.of().parseHex(sha256), caller);
    }

    /** Of those documents that are signed. */
    Map<UUID, Signature> signatures(List<UUID> documents) {
        return sql
                .sql("""
                select s.document_id, s.sha256, array_remove(array[one.fingerprint, two.fingerprint], null) as signers
                from security_objects s join document_signers one on one.id = s.signer_id
                left join document_signers two on two.id = s.second_signer_id
                where s.document_id = any (?::uuid[])
                """)
                .param(documents.toArray(UUID[]::new))
                .query(Row.as(row -> Map.entry(
                        row.id("document_id"),
                        new Signature(HexFormat.of().formatHex(row.bytes("sha256")), row.texts("signers")))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private List<Issuance> find(String condition, Object value, Caller caller) {
        List<Stored> found = sql.sql(SELECT + condition + " order by d.id")
                .param(caller.onlyFacility())
                .param(value)
                .query(Row.as(Stored::read))
                .list();
        return found.stream().map(this::issuance).toList();
    }

    private Issuance issuance(Stored stored) {
        return new Issuance(
                stored.id(),
                stored.number(),
                stored.code(),
                stored.expiry(),
                stored.facility(),
                stored.batch(),
                stored.mode(),
                fates.of(stored.id()),
                stored.replaces(),
                stored.replacedBy(),
                stored.signedAt(),
                stored.sodSha256(),
                stored.signers().stream().map(signers::get).map(this::key).toList());
    }

    private SignerKey key(Ds ds) {
        Certificate certificate = Objects.requireNonNull(ds.certificate());
        return new SignerKey(
                ds.id(),
                ds.key().algorithmName(),
                certificate.fingerprint(),
                certificate.serial().toString(16),
                ds.state(clock.instant()));
    }

    /** What one query yields, before other tables are asked. */
    private record Stored(
            UUID id,
            @Nullable String number,
            String code,
            @Nullable LocalDate expiry,
            String facility,
            @Nullable UUID batch,
            Mode mode,
            @Nullable UUID replaces,
            @Nullable UUID replacedBy,
            @Nullable Instant signedAt,
            @Nullable String sodSha256,
            List<UUID> signers) {

        static Stored read(Row row) {
            return new Stored(
                    row.id("id"),
                    row.orNull("number", row::text),
                    row.text("code"),
                    row.orNull("expiry", row::date),
                    row.text("facility"),
                    row.orNull("batch_id", row::id),
                    row.word("mode", Mode.class),
                    row.orNull("replaces", row::id),
                    row.orNull("replaced_by", row::id),
                    row.orNull("signed_at", row::instant),
                    row.optional("sha256", row::bytes)
                            .map(HexFormat.of()::formatHex)
                            .orElse(null),
                    Stream.of("signer_id", "second_signer_id")
                            .flatMap(column -> row.optional(column, row::id).stream())
                            .toList());
        }
    }
}

package org.chancery.service.csca;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The register of every certificate that the CSCA has issued, before its adoption too. */
@Component
public final class Certificates {
    private static final String SELECT = """
            select c.*, k.line, r.revoked_at from csca_certificates c join csca_keys k on k.id = c.issuer_id
            left join csca_revocations r on r.line = k.line and r.serial = c.serial
            """;

    private final JdbcClient sql;

    Certificates(JdbcClient sql) {
        this.sql = sql;
    }

    public IssuedCertificate get(UUID id) {
        return select("where c.id = ?", id).stream().findFirst().orElseThrow(() -> Problem.notFound("certificate", id));
    }

    public Page<IssuedCertificate> page(Paging paging) {
        return paging.page(
                select("where c.id > ? order by c.id limit ?", paging.afterId(), paging.fetch()),
                IssuedCertificate::id);
    }

    public Page<IssuedCertificate> newest(Paging paging) {
        return paging.page(
                select("where c.id < ? order by c.id desc limit ?", paging.beforeId(), paging.fetch()),
                IssuedCertificate::id);
    }

    /** Its entry, if this CSCA issued it. */
    public Optional<IssuedCertificate> find(Certificate certificate) {
        String key = KeyIdentifier.of(certificate.publicKey()).hex();
        return select("where c.key_identifier = ? and c.encoded = ?", key, certificate.encoded()).stream()
                .findFirst();
    }

    /** What a key has signed that is neither expired nor revoked, its own root included. */
    List<IssuedCertificate> standing(UUID issuer, Instant now) {
        return select(
                "where c.issuer_id = ? and c.not_after > ? and r.serial is null order by c.id", issuer, Sql.time(now));
    }

    /** Whether a document of this line may still be valid. An adopted root may have signers that were not handed over. */
    boolean hasValidSigners(Line line, Instant now) {
        return !select(
                        "where k.line = ? and (c.adopted or c.profile not in ('root', 'link')) and c.not_after > ? limit 1",
                        line.toString(),
                        Sql.time(now))
                .isEmpty();
    }

    /** A composite's halves count too, since neither may serve alone or in another composite. */
    boolean certifies(SubjectPublicKeyInfo key) {
        String[] wanted = Stream.concat(Stream.of(KeyIdentifier.of(key).hex()), Stream.of(halves(key)))
                .toArray(String[]::new);
        return !select("where c.key_identifier = any(?::text[]) or c.halves && ?::text[] limit 1", wanted, wanted)
                .isEmpty();
    }

    private static String[] halves(SubjectPublicKeyInfo key) {
        return Algorithms.forKey(key).stream()
                .filter(Algorithm::composite)
                .flatMap(composite -> composite.split(key).stream())
                .map(half -> KeyIdentifier.of(half).hex())
                .toArray(String[]::new);
    }

    UUID insert(Verified<Certificate> signed, Profile profile, UUID issuer, UUID ceremony) {
        return insert(signed.value(), profile, issuer, ceremony, /* adopted= */ false);
    }

    /** Byte for byte, and whatever its faults. */
    UUID adopt(Certificate certificate, Profile profile, UUID issuer, UUID ceremony) {
        return insert(certificate, profile, issuer, ceremony, /* adopted= */ true);
    }

    private UUID insert(Certificate certificate, Profile profile, UUID issuer, UUID ceremony, boolean adopted) {
        UUID id = Ids.next();
        int stored = sql.sql("""
                insert into csca_certificates (id, issuer_id, profile, serial, key_identifier, not_after, encoded, adopted, ceremony_id, halves)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?::text[]) on conflict do nothing
                """)
                .params(
                        id,
                        issuer,
                        profile.toString(),
                        certificate.serial().toString(16),
                        KeyIdentifier.of(certificate.publicKey()).hex())
                .params(Sql.time(certificate.validity().notAfter()), certificate.encoded(), adopted, ceremony)
                .param(halves(certificate.publicKey()))
                .update();
        if (stored == 0) {
            throw Problem.conflict("This key was certified meanwhile.");
        }
        return id;
    }

    private List<IssuedCertificate> select(String condition, Object... parameters) {
        return sql.sql(SELECT + condition)
                .params(parameters)
                .query(Row.as(Certificates::read))
                .list();
    }

    private static IssuedCertificate read(Row row) {
        return new IssuedCertificate(
                row.id("id"),
                row.word("profile", Profile.class),
                row.word("line", Line.class),
                row.id("issuer_id"),
                Certificate.read(row.bytes("encoded")),
                row.orNull("revoked_at", row::instant));
    }
}

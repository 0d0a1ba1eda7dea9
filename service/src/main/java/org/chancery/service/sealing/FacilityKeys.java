package org.chancery.service.sealing;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.SealKey;
import org.chancery.seal.Suite;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Cipherbox;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.vault.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The facilities' OpenPGP keys. No vault computes with these, so they are used in memory. Each is stored only encrypted,
 * under a key of its own that the vault has sealed.
 */
@Component
public final class FacilityKeys {
    private static final String SELECT =
            "select k.*, " + Facility.COLUMNS + " from seal_keys k join facilities f on f.id = k.facility_id ";

    private final JdbcClient sql;
    private final Keys keys;
    private final Installations installations;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    FacilityKeys(
            JdbcClient sql,
            Keys keys,
            Installations installations,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.keys = keys;
        this.installations = installations;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** {@code certificate} is the armored public key, for the senders. */
    public record Key(
            UUID id,
            String facility,
            Suite suite,
            String fingerprint,
            String certificate,
            Instant createdAt,
            Instant expiresAt,
            @Nullable Instant destroyedAt) {}

    private record Stored(UUID id, byte[] sealed, byte[] encrypted) {}

    public Key create(UUID id, Facility facility, Suite suite, int validDays, Actor actor) {
        Instant now = clock.instant();
        Installation installation = installations.current();
        String name = installation.marked("Facility " + facility.name() + " of " + installation.state());
        SealKey.Made made = SealKey.generate(suite, name, now, validDays, null);
        SealCertificate certificate = made.certificate();
        byte[] boxKey = Cipherbox.random(Cipherbox.KEY_BYTES);
        byte[] sealed = keys.personalDataKey().seal(boxKey, context(id));
        byte[] encrypted = new Cipherbox(boxKey).encrypt(id, made.secretKey().getBytes(StandardCharsets.UTF_8));
        transactions.run(() -> {
            sql.sql("""
                    insert into seal_keys (id, facility_id, suite, fingerprint, certificate, sealed, encrypted, created_at, expires_at)
                    values (?, ?, ?, ?, ?, ?, ?, ?, ?)
                    """)
                    .params(id, facility.id(), suite.toString(), certificate.fingerprint(), certificate.armored())
                    .params(
                            sealed,
                            encrypted,
                            Sql.time(now),
                            Sql.time(certificate.expiry(now).orElseThrow()))
                    .update();
            audit.record(
                    actor,
                    "seal-key.created",
                    id,
                    Map.of("facility", facility.name(), "suite", suite, "fingerprint", certificate.fingerprint()));
        });
        return find(id).orElseThrow();
    }

    /** Erases the secret, so that what was recorded on its way here can no longer be opened with it. */
    public void destroy(UUID id, Actor actor) {
        Key key = find(id).orElseThrow(() -> Problem.notFound("seal key", id));
        transactions.run(() -> {
            int changed = sql.sql(
                            "update seal_keys set sealed = null, encrypted = null, destroyed_at = ? where id = ? and destroyed_at is null")
                    .params(Sql.time(clock.instant()), id)
                    .update();
            if (changed > 0) {
                audit.record(actor, "seal-key.destroyed", id, Map.of("fingerprint", key.fingerprint()));
            }
        });
    }

    public Optional<Key> find(UUID id) {
        return sql.sql(SELECT + "where k.id = ?")
                .param(id)
                .query(Row.as(FacilityKeys::read))
                .optional();
    }

    public Page<Key> page(Paging paging, Caller caller) {
        var found = sql.sql(
                        SELECT + "where k.id > ? and k.facility_id = coalesce(?, k.facility_id) order by k.id limit ?")
                .param(paging.afterId())
                .param(caller.onlyFacility())
                .param(paging.fetch())
                .query(Row.as(FacilityKeys::read))
                .list();
        return paging.page(found, Key::id);
    }

    /** The facility's keys that are not destroyed, newest first. Asks the vault. */
    List<SealKey> unlocked(Facility facility) {
        Transactions.requireNone();
        return sql
                .sql("select * from seal_keys where facility_id = ? and destroyed_at is null order by id desc")
                .param(facility.id())
                .query(Row.as(row -> new Stored(row.id("id"), row.bytes("sealed"), row.bytes("encrypted"))))
                .list()
                .stream()
                .map(this::unlock)
                .toList();
    }

    private SealKey unlock(Stored stored) {
        var box = new Cipherbox(keys.personalDataKey().open(stored.sealed(), context(stored.id())));
        return SealKey.read(box.decrypt(stored.id(), stored.encrypted()), () -> "");
    }

    private static byte[] context(UUID id) {
        return ("seal key " + id).getBytes(StandardCharsets.US_ASCII);
    }

    private static Key read(Row row) {
        return new Key(
                row.id("id"),
                row.text("facility_name"),
                row.word("suite", Suite.class),
                row.text("fingerprint"),
                row.text("certificate"),
                row.instant("created_at"),
                row.instant("expires_at"),
                row.orNull("destroyed_at", row::instant));
    }
}

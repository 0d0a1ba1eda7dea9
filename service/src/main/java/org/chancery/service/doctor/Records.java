package org.chancery.service.doctor;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Installation;
import org.chancery.service.vault.StoredKey;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What the database of an installation says of it, for the checks that look elsewhere.
 *
 * @param restored whether signing waits for officers after a restore
 */
record Records(UUID installation, boolean production, boolean restored, List<String> vaults, List<StoredKey> liveKeys) {
    /** Empty until the installation is set up. */
    static Optional<Records> read(JdbcClient sql) {
        List<String> vaults = sql.sql("select name from vaults order by position")
                .query(Row.as(row -> row.text("name")))
                .list();
        List<StoredKey> keys = sql.sql(
                        "select " + StoredKey.COLUMNS + " from vault_keys k where state = 'live' order by id")
                .query(Row.as(StoredKey::read))
                .list();
        return sql.sql(
                        "select id, purpose, exists (select from restorations where ended_at is null) as restored from installation")
                .query(Row.as(row -> new Records(
                        row.id("id"),
                        row.word("purpose", Installation.Purpose.class) == Installation.Purpose.PRODUCTION,
                        row.flag("restored"),
                        vaults,
                        keys)))
                .optional();
    }

    List<StoredKey> liveKeysIn(String vault) {
        return liveKeys.stream().filter(key -> key.vault().name().equals(vault)).toList();
    }
}

package org.chancery.service.csca;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.keys.KeyId;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyReference;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The generations of both lines. */
@Component
public final class CscaKeys {
    private static final String SELECT = "select c.id, c.line, c.generation, c.root_id, c.link_id, "
            + KeyReference.COLUMNS + " from csca_keys c join vault_keys k on k.id = c.key_id ";

    private final JdbcClient sql;
    private final Certificates certificates;

    CscaKeys(JdbcClient sql, Certificates certificates) {
        this.sql = sql;
        this.certificates = certificates;
    }

    private record Stored(UUID id, Line line, int generation, KeyReference key, UUID root, Optional<UUID> link) {}

    public Page<CscaKey> page(Paging paging) {
        return paging.page(
                select("where c.id > ? order by c.id limit ?", paging.afterId(), paging.fetch()), CscaKey::id);
    }

    /** The line's newest key, the only one that signs (Doc 9303 Part 12, 4.1.4.3). */
    Optional<CscaKey> newest(Line line) {
        return select("where c.line = ? order by c.generation desc limit 1", line.toString()).stream()
                .findFirst();
    }

    CscaKey signing(Line line) {
        return newest(line).orElseThrow(() -> Problem.conflict("The CSCA has no " + line + " line yet."));
    }

    /** The line's signing key, if it is still the one that a ceremony names. */
    CscaKey signing(Line line, UUID approvedKey) {
        CscaKey key = signing(line);
        if (!key.id().equals(approvedKey)) {
            throw Problem.conflict("The " + line + " line has a newer key than this ceremony names. Request it anew.");
        }
        return key;
    }

    void insert(UUID id, Line line, int generation, KeyId key, UUID root, @Nullable UUID link) {
        int stored = sql.sql("""
                insert into csca_keys (id, line, generation, key_id, root_id, link_id) values (?, ?, ?, ?, ?, ?)
                on conflict do nothing
                """)
                .params(id, line.toString(), generation, key.hex(), root)
                .param(link)
                .update();
        if (stored == 0) {
            throw Problem.conflict("Another ceremony gave the " + line + " line a key meanwhile.");
        }
    }

    private List<CscaKey> select(String condition, Object... parameters) {
        return sql.sql(SELECT + condition).params(parameters).query(Row.as(CscaKeys::read)).list().stream()
                .map(this::withCertificates)
                .toList();
    }

    private CscaKey withCertificates(Stored key) {
        IssuedCertificate link = key.link().map(certificates::get).orElse(null);
        return new CscaKey(key.id(), key.line(), key.generation(), key.key(), certificates.get(key.root()), link);
    }

    private static Stored read(Row row) {
        return new Stored(
                row.id("id"),
                row.word("line", Line.class),
                row.integer("generation"),
                KeyReference.read(row),
                row.id("root_id"),
                row.optional("link_id", row::id));
    }
}

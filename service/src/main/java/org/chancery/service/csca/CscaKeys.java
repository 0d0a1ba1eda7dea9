package org.chancery.service.csca;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The generations of both lines. */
@Component
public final class CscaKeys {
    private static final String SELECT =
            "select c.id, c.line, c.generation, c.root_id, c.link_id, c.waivers, c.backed_up_at, c.notified_at,"
                    + " c.activated_at, " + StoredKey.COLUMNS
                    + " from csca_keys c left join vault_keys k on k.id = c.key_id ";

    private final JdbcClient sql;
    private final Certificates certificates;
    private final Transactions transactions;

    CscaKeys(JdbcClient sql, Certificates certificates, Transactions transactions) {
        this.sql = sql;
        this.certificates = certificates;
        this.transactions = transactions;
    }

    /** A generation to store. */
    record Generation(
            UUID id,
            Line line,
            int number,
            @Nullable UUID key,
            UUID root,
            @Nullable UUID link,
            List<String> waivers) {}

    public CscaKey get(UUID id) {
        return select("where c.id = ?", id).stream().findFirst().orElseThrow(() -> Problem.notFound("CSCA key", id));
    }

    public Page<CscaKey> page(Paging paging) {
        return paging.page(
                select("where c.id > ? order by c.id limit ?", paging.afterId(), paging.fetch()), CscaKey::id);
    }

    /** Line by line, oldest first. */
    public List<CscaKey> all() {
        return select("order by c.line, c.generation");
    }

    /** Oldest first. */
    List<CscaKey> generations(Line line) {
        return select("where c.line = ? order by c.generation", line.toString());
    }

    /** The only key of the line that signs (Doc 9303 Part 12, 4.1.4.3). */
    Optional<CscaKey> active(Line line) {
        return select("where c.line = ? and c.activated_at is not null and k.state = 'live'", line.toString()).stream()
                .findFirst();
    }

    List<CscaKey> active() {
        return Arrays.stream(Line.values())
                .map(this::active)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The key that is on its way to becoming the line's next. */
    Optional<CscaKey> staged(Line line) {
        return select("where c.line = ? and c.activated_at is null and k.state = 'live'", line.toString()).stream()
                .findFirst();
    }

    CscaKey signing(Line line) {
        return active(line).orElseThrow(() -> Problem.conflict("The CSCA has no active key on the " + line + " line."));
    }

    /** The line's signing key, if it is still the one that a ceremony names. */
    CscaKey signing(Line line, UUID approvedKey) {
        CscaKey key = signing(line);
        if (!key.id().equals(approvedKey)) {
            throw Problem.conflict("The " + line + " line has a newer key than this ceremony names. Request it anew.");
        }
        return key;
    }

    /**
     * Makes every other change to the CSCA wait for this transaction, so that what was checked after this call still holds
     * at the commit. Such changes are few and short.
     */
    void lock() {
        Transactions.requireOne();
        sql.sql("select pg_advisory_xact_lock(hashtext('csca'))").query().listOfRows();
    }

    void insert(Generation key) {
        sql.sql(
                        "insert into csca_keys (id, line, generation, root_id, key_id, link_id, waivers) values (?, ?, ?, ?, ?, ?, ?)")
                .params(key.id(), key.line().toString(), key.number(), key.root())
                .param(key.key())
                .param(key.link())
                .param(Sql.words(key.waivers()))
                .update();
    }

    void reach(UUID id, CscaKey.State stage, Instant now) {
        String column = switch (stage) {
            case BACKED_UP -> "backed_up_at";
            case NOTIFIED -> "notified_at";
            case ACTIVE -> "activated_at";
            default -> throw new IllegalArgumentException(stage + " follows from the key itself");
        };
        sql.sql("update csca_keys set " + column + " = ? where id = ?")
                .params(Sql.time(now), id)
                .update();
    }

    /** In a transaction, so that the certificates are read over the same connection. */
    private List<CscaKey> select(String condition, Object... parameters) {
        return transactions.get(() -> sql.sql(SELECT + condition)
                .params(parameters)
                .query(Row.as(this::read))
                .list());
    }

    private CscaKey read(Row row) {
        return new CscaKey(
                row.id("id"),
                row.word("line", Line.class),
                row.integer("generation"),
                row.orNull("key_id", _ -> StoredKey.read(row)),
                certificates.get(row.id("root_id")),
                row.optional("link_id", row::id).map(certificates::get).orElse(null),
                row.texts("waivers"),
                row.orNull("backed_up_at", row::instant),
                row.orNull("notified_at", row::instant),
                row.orNull("activated_at", row::instant));
    }
}

package org.chancery.service.highwater;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.database.Row;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The database's side of the mark: a count for each run of the service. Only that run raises it, and only from where it
 * last stood, so a database that was put back never catches up, however far it goes on.
 */
@Component
final class Tally {
    private final JdbcClient sql;

    Tally(JdbcClient sql) {
        this.sql = sql;
    }

    /** A committed act, by its audit record. */
    record Witness(long record, String subject) {}

    /**
     * The database at one moment.
     *
     * @param marked whether any run has ever left a mark
     * @param othersActs grows whenever another replica acts
     */
    record Level(UUID installation, boolean marked, long othersActs, boolean vouched, boolean anyUnvouched) {}

    /** Empty until the installation is set up. */
    Optional<Level> level(UUID run) {
        return sql.sql("""
                select i.id, t.* from installation i, (
                    select coalesce(bool_or(count > 0), false) as marked,
                        coalesce(sum(acts) filter (where run <> :run), 0) as acts,
                        coalesce(bool_or(vouched) filter (where run = :run), false) as vouched,
                        coalesce(bool_or(not vouched), false) as unvouched
                    from high_water) t
                """)
                .param("run", run)
                .query(Row.as(row -> new Level(
                        row.id("id"),
                        row.flag("marked"),
                        row.number("acts"),
                        row.flag("vouched"),
                        row.flag("unvouched"))))
                .optional();
    }

    /** The runs whose marks are beyond what the database has. */
    List<UUID> behind(Map<UUID, Long> marks) {
        return over(marks, """
                select m.run from marks m left join high_water h using (run) where coalesce(h.count, 0) < m.count
                """).query(Row.as(row -> row.id("run"))).list();
    }

    /** In the transaction that stops signing: from then on it is the stop that tells of the loss. */
    void catchUp(Map<UUID, Long> marks) {
        over(marks, """
                insert into high_water as h (run, count, vouched) select run, count, true from marks order by run
                on conflict (run) do update set count = greatest(h.count, excluded.count)
                """).update();
    }

    /** Those whose marks the database has reached, and that have not stirred for a day. */
    List<UUID> resting(Map<UUID, Long> marks) {
        return over(marks, """
                select run from marks m join high_water h using (run)
                where h.count >= m.count and h.raised_at < now() - interval '1 day'
                """).query(Row.as(row -> row.id("run"))).list();
    }

    /** A run that is not vouched for has found no mark, and asks those that have one. */
    void enter(UUID run, boolean vouched) {
        sql.sql("insert into high_water (run, vouched) values (?, ?) on conflict do nothing")
                .params(run, vouched)
                .update();
    }

    void vouchForAll() {
        sql.sql("update high_water set vouched = true where not vouched").update();
    }

    /** The new count, which commits after these acts did. Empty if the database has lost the old count or an act, or is stopped. */
    Optional<Long> raise(UUID run, long from, boolean acted, List<Witness> witnesses) {
        return sql.sql("""
                update high_water set count = count + 1, acts = acts + ?, raised_at = now()
                where run = ? and count >= ? and not exists (select from restorations where ended_at is null)
                    and not exists (
                        select from unnest(?::bigint[], ?::text[]) w (id, subject)
                        where w.subject is distinct from (select r.subject from audit_records r where r.id = w.id))
                returning count
                """)
                .params(acted ? 1 : 0, run, from)
                .param(witnesses.stream().mapToLong(Witness::record).toArray())
                .param(witnesses.stream().map(Witness::subject).toArray(String[]::new))
                .query(Long.class)
                .optional();
    }

    private JdbcClient.StatementSpec over(Map<UUID, Long> marks, String statement) {
        List<UUID> runs = List.copyOf(marks.keySet());
        return sql.sql("with marks (run, count) as (select * from unnest(?::uuid[], ?::bigint[])) " + statement)
                .param(runs.toArray(UUID[]::new))
                .param(runs.stream()
                        .mapToLong(run -> marks.getOrDefault(run, 0L))
                        .toArray());
    }
}

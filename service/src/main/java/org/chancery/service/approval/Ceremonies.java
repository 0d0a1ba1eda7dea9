package org.chancery.service.approval;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Json;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored ceremonies. */
@Component
public final class Ceremonies {
    private static final Duration OPEN_FOR = Duration.ofDays(7);

    // While a ceremony is open, an approval counts for a day, and only while its officer's credentials stand.
    private static final String SELECT = """
            select c.*, p.name as requester, coalesce(c.approvals_needed, (select approvals from policy)) as needed,
                p.disabled_at is null and coalesce(p.enrolled_at <= c.requested_at, false) as requester_stands,
                array(select q.name from approvals a join people q on q.id = a.person_id
                      where a.ceremony_id = c.id and a.digest = c.digest
                          and a.approved_at > coalesce(c.closed_at, :now) - interval '24 hours'
                          and (c.state <> 'open' or (q.disabled_at is null and q.enrolled_at <= a.approved_at))
                      group by q.name order by min(a.id)) as approvers
            from ceremonies c join people p on p.id = c.requested_by
            """;

    private final JdbcClient sql;
    private final Clock clock;

    Ceremonies(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    record Signature(String officer, Instant at) {}

    public Ceremony get(UUID id) {
        return find(id).orElseThrow(() -> Problem.notFound("ceremony", id));
    }

    public Page<Ceremony> page(Paging paging) {
        var ceremonies = select("where c.id > :after order by c.id limit :fetch")
                .param("after", paging.afterId())
                .param("fetch", paging.fetch())
                .query(Row.as(this::read))
                .list();
        return paging.page(ceremonies, Ceremony::id);
    }

    public Page<Ceremony> newest(Paging paging) {
        var ceremonies = select("where c.id < :before order by c.id desc limit :fetch")
                .param("before", paging.beforeId())
                .param("fetch", paging.fetch())
                .query(Row.as(this::read))
                .list();
        return paging.page(ceremonies, Ceremony::id);
    }

    /** Those that wait for an approval or for their execution, oldest first. */
    public List<Ceremony> open() {
        return select("where c.state = 'open' and c.expires_at > :now order by c.id")
                .query(Row.as(this::read))
                .list()
                .stream()
                .filter(ceremony -> ceremony.state().open())
                .toList();
    }

    Optional<Ceremony> find(UUID id) {
        return select("where c.id = :id")
                .param("id", id)
                .query(Row.as(this::read))
                .optional();
    }

    /** Every approval that was ever given, in order. */
    List<Signature> approvals(UUID id) {
        return sql.sql(
                        "select p.name, a.approved_at from approvals a join people p on p.id = a.person_id where a.ceremony_id = ? order by a.id")
                .param(id)
                .query(Row.as(row -> new Signature(row.text("name"), row.instant("approved_at"))))
                .list();
    }

    /** Reads it, and keeps others from changing it until the transaction ends. */
    Ceremony lock(UUID id) {
        sql.sql("select id from ceremonies where id = ? for update")
                .param(id)
                .query()
                .listOfRows();
        return get(id);
    }

    Ceremony insert(UUID id, String kind, String summary, Object content, UUID requester) {
        String json = Json.MAPPER.writeValueAsString(content);
        Instant now = clock.instant();
        sql.sql("""
                insert into ceremonies (id, kind, summary, content, digest, requested_by, requested_at, expires_at)
                values (?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(id, kind, summary, json, Ceremony.digest(id, kind, summary, json), requester)
                .params(Sql.time(now), Sql.time(now.plus(OPEN_FOR)))
                .update();
        return get(id);
    }

    void addApproval(UUID id, UUID person) {
        sql.sql("""
                insert into approvals (ceremony_id, requested_by, person_id, digest, approved_at)
                select id, requested_by, ?, digest, ? from ceremonies where id = ?
                """).params(person, Sql.time(clock.instant()), id).update();
    }

    void close(
            Ceremony ceremony,
            Ceremony.State state,
            @Nullable UUID result,
            List<String> produced,
            @Nullable String note) {
        sql.sql(
                        "update ceremonies set state = ?, result = ?, produced = ?, note = ?, approvals_needed = ?, closed_at = ? where id = ?")
                .param(state.toString())
                .param(result)
                .param(Sql.words(produced))
                .param(note)
                .params(ceremony.approvalsNeeded(), Sql.time(clock.instant()), ceremony.id())
                .update();
    }

    /** Leaves it open for another execution, with the reason. */
    void release(UUID id, String note) {
        sql.sql("update ceremonies set note = ?, leased_until = null where id = ?")
                .params(note, id)
                .update();
    }

    /** The right to execute it, as a fencing number, unless another execution is under way. */
    Optional<Integer> lease(UUID id) {
        return sql.sql("""
                update ceremonies set fence = fence + 1, leased_until = now() + interval '5 minutes'
                where id = ? and state = 'open' and (leased_until is null or leased_until < now())
                returning fence
                """).param(id).query(Integer.class).optional();
    }

    /** Ends every lease. An execution that is still under way on another replica goes on, unless it is overtaken. */
    public void releaseAll() {
        sql.sql("update ceremonies set leased_until = null where state = 'open' and leased_until is not null")
                .update();
    }

    /** Whether that lease is still the latest. If so, it stays so until the transaction ends. */
    boolean holds(UUID id, int fence) {
        return sql.sql("select id from ceremonies where id = ? and fence = ? and state = 'open' for update")
                .params(id, fence)
                .query(UUID.class)
                .optional()
                .isPresent();
    }

    private JdbcClient.StatementSpec select(String condition) {
        return sql.sql(SELECT + condition).param("now", Sql.time(clock.instant()));
    }

    private Ceremony read(Row row) {
        return new Ceremony(
                row.id("id"),
                row.text("kind"),
                state(row),
                row.text("summary"),
                row.text("content"),
                row.text("digest"),
                row.text("requester"),
                row.instant("requested_at"),
                row.instant("expires_at"),
                row.integer("needed"),
                row.texts("approvers"),
                row.orNull("closed_at", row::instant),
                row.orNull("result", row::id),
                row.texts("produced"),
                row.orNull("note", row::text));
    }

    private Ceremony.State state(Row row) {
        if (!row.text("state").equals("open")) {
            return row.word("state", Ceremony.State.class);
        }
        if (!clock.instant().isBefore(row.instant("expires_at")) || !row.flag("requester_stands")) {
            return Ceremony.State.EXPIRED;
        }
        return row.texts("approvers").size() < row.integer("needed") ? Ceremony.State.PENDING : Ceremony.State.APPROVED;
    }
}

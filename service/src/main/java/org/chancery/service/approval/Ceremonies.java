package org.chancery.service.approval;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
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
    private static final String SELECT = """
            select c.*, p.name as requester,
                array(select q.name from approvals a join people q on q.id = a.person_id
                      where a.ceremony_id = c.id and a.digest = c.digest order by a.approved_at, q.name) as approvers
            from ceremonies c join people p on p.id = c.requested_by
            """;

    private final JdbcClient sql;
    private final Clock clock;

    Ceremonies(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    public Ceremony get(UUID id) {
        return find(id).orElseThrow(() -> Problem.notFound("ceremony", id));
    }

    public Page<Ceremony> page(Paging paging) {
        var ceremonies = sql.sql(SELECT + "where c.id > ? order by c.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(this::read))
                .list();
        return paging.page(ceremonies, Ceremony::id);
    }

    Optional<Ceremony> find(UUID id) {
        return sql.sql(SELECT + "where c.id = ?")
                .param(id)
                .query(Row.as(this::read))
                .optional();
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

    void conclude(UUID id, Ceremony.State state, @Nullable UUID result, @Nullable String note) {
        sql.sql("update ceremonies set state = ?, result = ?, note = ?, leased_until = null where id = ?")
                .param(state.toString())
                .param(result)
                .param(note)
                .param(id)
                .update();
    }

    /** The right to execute it, as a fencing number, unless another execution is under way. */
    Optional<Integer> lease(UUID id) {
        return sql.sql("""
                update ceremonies set fence = fence + 1, leased_until = now() + interval '5 minutes'
                where id = ? and state = 'approved' and (leased_until is null or leased_until < now())
                returning fence
                """).param(id).query(Integer.class).optional();
    }

    /** Whether that lease is still the latest. If so, it stays so until the transaction ends. */
    boolean holds(UUID id, int fence) {
        return sql.sql("select id from ceremonies where id = ? and fence = ? and state = 'approved' for update")
                .params(id, fence)
                .query(UUID.class)
                .optional()
                .isPresent();
    }

    private Ceremony read(Row row) {
        Ceremony.State stored = row.word("state", Ceremony.State.class);
        Instant expiresAt = row.instant("expires_at");
        boolean expired = stored.open() && !clock.instant().isBefore(expiresAt);
        return new Ceremony(
                row.id("id"),
                row.text("kind"),
                expired ? Ceremony.State.EXPIRED : stored,
                row.text("summary"),
                row.text("content"),
                row.text("digest"),
                row.text("requester"),
                row.instant("requested_at"),
                expiresAt,
                row.texts("approvers"),
                row.orNull("result", row::id),
                row.orNull("note", row::text));
    }
}

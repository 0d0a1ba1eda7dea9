package org.chancery.service.highwater;

import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The times that the database was found to be put back. While one is open, nothing is signed on any replica. */
@Component
public final class Restorations {
    private static final Logger LOG = LoggerFactory.getLogger(Restorations.class);

    private final JdbcClient sql;
    private final Tally tally;
    private final Audit audit;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Restorations(JdbcClient sql, Tally tally, Audit audit, ApplicationEventPublisher events, Clock clock) {
        this.sql = sql;
        this.tally = tally;
        this.audit = audit;
        this.events = events;
        this.clock = clock;
    }

    /** How it came to be known. */
    public enum Cause {
        /** {@code chancery restore} made the database. */
        BACKUP,
        /** Somebody said that it was restored. */
        DECLARED,
        BEHIND_THE_MARK;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /**
     * A restoration that is open.
     *
     * @param announced the features have heard of all that is known to be lost
     * @param markSeen some mark's facts were compared, without which an empty list of losses says nothing
     */
    public record Stop(UUID id, Cause cause, Instant noticedAt, boolean announced, boolean markSeen) {}

    /** Needs no running service. One that runs, or the next to start, does the rest. */
    public static void open(JdbcClient sql, Cause cause, Instant now) {
        sql.sql("""
                insert into restorations (id, cause, noticed_at) values (?, ?, ?)
                on conflict ((true)) where ended_at is null do update set announced = false, mark_seen = false
                """).params(Ids.next(), cause.toString(), Sql.time(now)).update();
    }

    public Optional<Stop> current() {
        return sql.sql("select * from restorations where ended_at is null")
                .query(Row.as(row -> new Stop(
                        row.id("id"),
                        row.word("cause", Cause.class),
                        row.instant("noticed_at"),
                        row.flag("announced"),
                        row.flag("mark_seen"))))
                .optional();
    }

    /** What the marks held beyond the database. */
    public List<Fact> forgotten(UUID restoration) {
        return sql.sql("select * from forgotten where restoration_id = ? order by kind, subject")
                .param(restoration)
                .query(Row.as(Fact::read))
                .list();
    }

    /** The highest number of a CRL of the line that the database has ever forgotten. */
    public Optional<Long> lastForgottenCrl(Line line) {
        return sql.sql("select rank from forgotten where kind = ? and subject = ?")
                .params(Restored.CRL, line.toString())
                .query(Long.class)
                .optional();
    }

    /** What an earlier restoration has listed is not listed again. */
    public void list(UUID restoration, Fact forgotten) {
        sql.sql("""
                insert into forgotten as f (restoration_id, kind, subject, rank, detail) values (?, ?, ?, ?, ?)
                on conflict (kind, subject) do update
                set restoration_id = excluded.restoration_id, rank = excluded.rank, detail = excluded.detail
                where f.rank < excluded.rank
                """)
                .params(restoration, forgotten.kind(), forgotten.subject(), forgotten.rank(), forgotten.detail())
                .update();
    }

    /** An officer's word that the database was restored. */
    public void declare(Actor actor) {
        audit.record(actor, "restoration.declared", "database", Map.of());
        open(sql, Cause.DECLARED, clock.instant());
    }

    /** For the ceremony that has made up for the loss. It comes first in its transaction, so that no further loss slips by. */
    public void end(UUID restoration, UUID ceremony) {
        int ended = sql.sql(
                        "update restorations set ended_at = ?, ceremony_id = ? where id = ? and ended_at is null and announced")
                .params(Sql.time(clock.instant()), ceremony, restoration)
                .update();
        if (ended == 0) {
            throw Problem.conflict("The restoration has ended, or more was found to be lost. Look at it again.");
        }
        tally.vouchForAll();
    }

    /** For the ceremony in which officers vouch for a database whose mark is gone. */
    public void vouch() {
        tally.vouchForAll();
    }

    void notice() {
        open(sql, Cause.BEHIND_THE_MARK, clock.instant());
    }

    /** Takes note of a mark, and of what more it shows to be lost, unless the restoration has ended meanwhile. */
    void learn(UUID restoration, Collection<Fact> forgotten) {
        int open = sql.sql(
                        "update restorations set mark_seen = true, announced = announced and ? where id = ? and ended_at is null")
                .params(forgotten.isEmpty(), restoration)
                .update();
        if (open == 1) {
            forgotten.forEach(fact -> list(restoration, fact));
        }
    }

    List<Fact> everForgotten() {
        return sql.sql("select * from forgotten").query(Row.as(Fact::read)).list();
    }

    /** Once, whichever replica comes first. */
    void announce(Stop stop) {
        int first = sql.sql("update restorations set announced = true where id = ? and not announced")
                .param(stop.id())
                .update();
        if (first == 1) {
            List<Fact> forgotten = forgotten(stop.id());
            audit.record(
                    Actor.SYSTEM,
                    "restoration.begun",
                    stop.id(),
                    Map.of("cause", stop.cause(), "forgotten", forgotten.size()));
            events.publishEvent(new Restored(forgotten));
            LOG.error("{}", HighWater.STOPPED);
        }
    }
}

package org.chancery.service.report;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.chancery.icao.signing.Mode;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.Modes;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts the register for the {@link Circulation}. */
@Component
public final class Census {
    // The tallies, less the few documents that are out of circulation. Only those are read one by one.
    private static final String COHORTS = """
            select %s, c.* from (
                select ds.facility_id as facility, t.code, t.mode, t.signer_id,
                    date_part('year', t.day)::int as issued,
                    date_part('year', x.expiry)::int as expires,
                    sum(documents)::bigint as documents,
                    coalesce(sum(documents) filter (where x.expiry >= :today), 0)::bigint as unexpired,
                    coalesce(sum(documents) filter (where t.day > :yearAgo), 0)::bigint as recent
                from (
                    select day, signer_id, code, mode, expiry, documents from signing_tallies
                    union all
                    select (s.signed_at at time zone 'UTC')::date, s.signer_id, d.code, d.mode, d.expiry, -1
                    from documents d join security_objects s on s.document_id = d.id
                    where d.id = any (array(
                        select replaces from documents where replaces is not null
                        union select document_id from encodings where state in ('void', 'cancelled', 'purged')))) t
                join document_signers ds on ds.id = t.signer_id,
                    lateral (select coalesce(t.expiry, (t.day + interval '10 years')::date) as expiry) x
                group by 1, 2, 3, 4, 5, 6 having sum(documents) > 0) c
            join facilities f on f.id = c.facility
            """.formatted(Facility.COLUMNS);

    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Modes modes;
    private final Clock clock;

    Census(JdbcClient sql, DocumentSigners signers, Modes modes, Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.modes = modes;
        this.clock = clock;
    }

    private record Kind(Facility facility, String code) {}

    private record Tally(
            Kind kind, Mode mode, UUID signer, int issued, int expires, long documents, long unexpired, long recent) {}

    public Circulation circulation() {
        Instant now = clock.instant();
        var timetables = new HashMap<Kind, Function<LocalDate, Mode>>();
        var postQuantum = new HashMap<UUID, Boolean>();
        var cohorts = new ArrayList<Circulation.Cohort>();
        for (Tally tally : count(now)) {
            boolean mixed = tally.mode() == Mode.POST_QUANTUM
                    && !postQuantum.computeIfAbsent(tally.signer(), this::hasPostQuantumChain);
            Function<LocalDate, Mode> timetable =
                    timetables.computeIfAbsent(tally.kind(), kind -> modes.timetable(kind.facility(), kind.code()));
            cohorts.add(new Circulation.Cohort(
                    tally.issued(),
                    tally.expires(),
                    tally.mode() != Mode.CLASSICAL && !mixed,
                    tally.documents(),
                    tally.unexpired(),
                    tally.recent(),
                    mixed ? timetable.andThen(Census::withMixedChain) : timetable));
        }
        return Circulation.of(cohorts, now);
    }

    /** More documents under a mixed chain are no safer than classical ones. */
    private static Mode withMixedChain(Mode set) {
        return set == Mode.POST_QUANTUM ? Mode.CLASSICAL : set;
    }

    /** The mode post-quantum also takes a signer of one kind under a CSCA of the other, which is not safe. */
    private boolean hasPostQuantumChain(UUID signer) {
        Ds ds = signers.get(signer);
        return ds.key().algorithm().postQuantum() && ds.line() == Line.POST_QUANTUM;
    }

    private List<Tally> count(Instant now) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        return sql.sql(COHORTS)
                .param("today", today)
                .param("yearAgo", today.minusYears(1))
                .query(Row.as(row -> new Tally(
                        new Kind(Facility.read(row), row.text("code")),
                        row.word("mode", Mode.class),
                        row.id("signer_id"),
                        row.integer("issued"),
                        row.integer("expires"),
                        row.number("documents"),
                        row.number("unexpired"),
                        row.number("recent"))))
                .list();
    }
}

package org.chancery.service.report;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.chancery.icao.signing.Mode;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.chancery.service.signer.Modes;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts the register for the {@link Circulation}. */
@Component
public final class Census {
    // Counting reads every document, and a large register's shares do not move within the hour.
    private static final long LARGE = 100_000;
    private static final Duration KEPT = Duration.ofHours(1);

    private static final String COHORTS = """
            select %s, c.* from (
                select d.facility_id as facility, d.code, d.mode, s.signer_id,
                    date_part('year', s.signed_at at time zone 'UTC')::int as issued,
                    date_part('year', x.expiry)::int as expires,
                    count(*) as documents,
                    count(*) filter (where x.expiry >= :today) as unexpired,
                    count(*) filter (where s.signed_at > :yearAgo) as recent
                from documents d join security_objects s on s.document_id = d.id,
                    lateral (select coalesce(d.expiry, ((s.signed_at at time zone 'UTC') + interval '10 years')::date) as expiry) x
                where not exists (select from documents later where later.replaces = d.id)
                    and not exists (
                        select from encodings e where e.document_id = d.id and e.state in ('void', 'cancelled', 'purged'))
                group by 1, 2, 3, 4, 5, 6) c
            join facilities f on f.id = c.facility
            """.formatted(Facility.COLUMNS);

    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Modes modes;
    private final Clock clock;
    private final AtomicReference<Optional<Count>> kept = new AtomicReference<>(Optional.empty());

    Census(JdbcClient sql, DocumentSigners signers, Modes modes, Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.modes = modes;
        this.clock = clock;
    }

    private record Kind(Facility facility, String code) {}

    private record Tally(
            Kind kind, Mode mode, UUID signer, int issued, int expires, long documents, long unexpired, long recent) {}

    private record Count(Instant at, List<Tally> tallies) {
        boolean stillServes(Instant now) {
            return now.isBefore(at.plus(KEPT))
                    && tallies.stream().mapToLong(Tally::documents).sum() > LARGE;
        }
    }

    /** The modes are always those that are set now. */
    public Circulation circulation() {
        Instant now = clock.instant();
        Count count = kept.get().filter(earlier -> earlier.stillServes(now)).orElseGet(() -> count(now));
        kept.set(Optional.of(count));
        var timetables = new HashMap<Kind, Function<LocalDate, Mode>>();
        var postQuantum = new HashMap<UUID, Boolean>();
        List<Circulation.Cohort> cohorts = count.tallies().stream()
                .map(tally -> new Circulation.Cohort(
                        tally.issued(),
                        tally.expires(),
                        tally.mode().hybrid()
                                || (tally.mode() == Mode.POST_QUANTUM
                                        && postQuantum.computeIfAbsent(tally.signer(), this::hasPostQuantumChain)),
                        tally.documents(),
                        tally.unexpired(),
                        tally.recent(),
                        timetables.computeIfAbsent(
                                tally.kind(), kind -> modes.timetable(kind.facility(), kind.code()))))
                .toList();
        return Circulation.of(cohorts, count.at());
    }

    /** The mode post-quantum also takes a signer of one kind under a CSCA of the other, which is not safe. */
    private boolean hasPostQuantumChain(UUID signer) {
        Ds ds = signers.get(signer);
        return ds.key().algorithm().postQuantum() && ds.line() == Line.POST_QUANTUM;
    }

    private Count count(Instant now) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        List<Tally> tallies = sql.sql(COHORTS)
                .param("today", today)
                .param("yearAgo", Sql.time(now).minusYears(1))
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
        return new Count(now, tallies);
    }
}

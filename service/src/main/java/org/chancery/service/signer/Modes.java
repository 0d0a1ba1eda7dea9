package org.chancery.service.signer;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.chancery.icao.signing.Mode;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The migration modes that officers have set. A rule is never removed: a later one takes its place. */
@Component
public final class Modes {
    private final JdbcClient sql;
    private final DocumentSigners signers;
    // Which of a facility's signers was certified first never changes.
    private final Map<UUID, Mode> usual = new ConcurrentHashMap<>();

    Modes(JdbcClient sql, DocumentSigners signers) {
        this.sql = sql;
        this.signers = signers;
    }

    /** In the order in which they take effect. Of those that apply to a document, the last one counts. */
    public List<ModeRule> all() {
        return sql.sql("select * from mode_rules order by effective_from, position")
                .query(Row.as(Modes::read))
                .list();
    }

    /** The mode of a facility's documents of one code, on any day, by the rules that are set now. */
    public Function<LocalDate, Mode> timetable(Facility facility, String code) {
        Schedule schedule = of(facility);
        return day -> schedule.modeOf(code, day);
    }

    Schedule of(Facility facility) {
        return new Schedule(
                all().stream().filter(rule -> rule.appliesTo(facility.name())).toList(), usual(facility));
    }

    void insert(UUID ceremony, ModeRule rule) {
        sql.sql(
                        "insert into mode_rules (ceremony_id, mode, effective_from, facility, document_type) values (?, ?, ?, ?, ?)")
                .params(ceremony, rule.mode().toString(), rule.from())
                .param(rule.facility())
                .param(rule.documentType())
                .update();
    }

    private Mode usual(Facility facility) {
        Mode known = usual.get(facility.id());
        if (known != null) {
            return known;
        }
        Optional<Mode> first = signers.firstCertified(facility)
                .map(ds -> Seat.CLASSICAL.suits(ds) ? Mode.CLASSICAL : Mode.POST_QUANTUM);
        first.ifPresent(mode -> usual.put(facility.id(), mode));
        return first.orElse(Mode.CLASSICAL);
    }

    private static ModeRule read(Row row) {
        return new ModeRule(
                row.word("mode", Mode.class),
                row.orNull("facility", row::text),
                row.orNull("document_type", row::text),
                row.date("effective_from"));
    }
}

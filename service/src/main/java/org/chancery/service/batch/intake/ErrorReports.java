package org.chancery.service.batch.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.chancery.intake.internal.ErrorLog;
import org.chancery.intake.internal.ErrorSheet;
import org.chancery.intake.internal.scratch.Pieces;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The errors of each batch that was stored, refused or only checked, for a time. None of them quotes a holder's data. */
@Component
public final class ErrorReports {
    private static final Duration KEPT = Duration.ofDays(30);
    private static final int AT_ONCE = 2000;

    private final JdbcClient sql;
    private final Clock clock;

    ErrorReports(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** Where the API serves a report. */
    static String path(UUID id) {
        return "/api/v1/batch-checks/" + id + "/errors";
    }

    void insert(UUID id, Facility facility, ErrorLog errors) {
        Transactions.requireOne();
        sql.sql("insert into batch_checks (id, facility_id, checked_at) values (?, ?, ?)")
                .params(id, facility.id(), Sql.time(clock.instant()))
                .update();
        var pending = new Pending(id);
        errors.forEach(pending::add);
        pending.flush();
    }

    /** A stored batch's report has the batch's id. */
    public boolean isKept(UUID id) {
        return sql.sql("select exists (select from batch_checks where id = ?)")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    /** The errors as CSV, fetched while it is read. Another facility's report is answered as if it did not exist. */
    public InputStream csv(UUID id, Caller caller) {
        boolean visible = sql.sql("select " + Facility.COLUMNS
                        + " from batch_checks c join facilities f on f.id = c.facility_id where c.id = ?")
                .param(id)
                .query(Row.as(Facility::read))
                .optional()
                .filter(caller::sees)
                .isPresent();
        if (!visible) {
            throw Problem.notFound("report of errors", id);
        }
        return new Pieces() {
            private String start = ErrorSheet.HEADER;
            private int done;

            @Override
            protected byte[] nextPiece() {
                List<String> lines = lines(id, done);
                String piece = start + String.join("", lines);
                done += lines.size();
                start = "";
                return piece.getBytes(UTF_8);
            }
        };
    }

    private List<String> lines(UUID id, int after) {
        return sql.sql("select * from batch_errors where check_id = ? and place > ? order by place limit ?")
                .params(id, after, AT_ONCE)
                .query(Row.as(row -> ErrorSheet.line(new ErrorLog.Entry(
                        row.integer("row_number"), row.orNull("field", row::text), row.text("message")))))
                .list();
    }

    @Bean
    Chore forgetErrorReports() {
        return new Chore(
                "forget-error-reports",
                Duration.ofHours(1),
                () -> sql.sql("delete from batch_checks where checked_at <= ?")
                        .param(Sql.time(clock.instant().minus(KEPT)))
                        .update());
    }

    /** Errors on their way into the table. */
    private final class Pending {
        private final UUID id;
        private final List<ErrorLog.Entry> errors = new ArrayList<>();
        private int stored;

        Pending(UUID id) {
            this.id = id;
        }

        void add(ErrorLog.Entry error) {
            errors.add(error);
            if (errors.size() == AT_ONCE) {
                flush();
            }
        }

        void flush() {
            stored += sql.sql("""
                    insert into batch_errors (check_id, place, row_number, field, message)
                    select ?, ? + place, row_number, field, message
                    from unnest(?::bigint[], ?::text[], ?::text[]) with ordinality as added (row_number, field, message, place)
                    """)
                    .params(id, stored)
                    .param(errors.stream().mapToLong(ErrorLog.Entry::row).toArray())
                    .param(errors.stream().map(ErrorLog.Entry::column).toArray(String[]::new))
                    .param(errors.stream().map(ErrorLog.Entry::message).toArray(String[]::new))
                    .update();
            errors.clear();
        }
    }
}

package org.chancery.service.store;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The countries whose documents must be post-quantum, each from a date. */
@Component
public final class Requirements {
    private final JdbcClient sql;

    Requirements(JdbcClient sql) {
        this.sql = sql;
    }

    public record Requirement(String country, LocalDate from) {}

    public List<Requirement> all() {
        return sql.sql("select * from trust_requirements order by country")
                .query(Row.as(row -> new Requirement(row.text("country"), row.date("post_quantum_from"))))
                .list();
    }

    public Optional<LocalDate> of(String country) {
        return all().stream()
                .filter(each -> each.country().equals(country))
                .map(Requirement::from)
                .findFirst();
    }

    void set(String country, @Nullable LocalDate from) {
        sql.sql("delete from trust_requirements where country = ?")
                .param(country)
                .update();
        if (from != null) {
            sql.sql("insert into trust_requirements (country, post_quantum_from) values (?, ?)")
                    .params(country, from)
                    .update();
        }
    }
}

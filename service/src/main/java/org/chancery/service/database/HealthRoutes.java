package org.chancery.service.database;

import org.chancery.service.api.Open;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Answers 200 while the database does, and 503 otherwise. */
@RestController
class HealthRoutes {
    private final JdbcClient sql;

    HealthRoutes(JdbcClient sql) {
        this.sql = sql;
    }

    record Health(String status) {}

    @Open
    @GetMapping("/health")
    Health health() {
        return new Health(sql.sql("select 'up'").query(String.class).single());
    }
}

package org.chancery.service.doctor;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.chancery.service.database.Database;
import org.chancery.service.database.Row;
import org.chancery.service.database.Schema;
import org.chancery.service.doctor.Finding.Status;
import org.chancery.service.postgres.Borrowed;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Looks at the database under the service's own role, and writes nothing to it. */
final class DatabaseChecks {
    private static final int LEAST_VERSION = 18;
    private static final List<String> DURABILITY = List.of("fsync", "synchronous_commit", "full_page_writes");
    private static final Duration NOTICED_SKEW = Duration.ofSeconds(2);
    // One step of the officers' authenticators.
    private static final Duration HARMFUL_SKEW = Duration.ofSeconds(30);

    private final Findings findings;
    private final Clock clock;
    private Optional<Records> records = Optional.empty();

    DatabaseChecks(Findings findings, Clock clock) {
        this.findings = findings;
        this.clock = clock;
    }

    /** Empty if the database could not be read, or holds no installation. */
    Optional<Records> records() {
        return records;
    }

    void embedded(Path folder) throws IOException {
        if (!Files.exists(folder.resolve("data"))) {
            findings.of("database", folder)
                    .skipped("None is configured, and there is no embedded one yet. 'chancery serve' makes it.");
            return;
        }
        try (Borrowed server = Borrowed.from(folder)) {
            examine(new Database(server.jdbcUrl(), server.serviceUser(), server.servicePassword()));
        }
    }

    void examine(Database database) {
        try (HikariDataSource pool = database.connect()) {
            JdbcClient sql = JdbcClient.create(pool);
            findings.of("database", database).attempt(found -> server(found, sql));
            findings.of("durability").attempt(found -> durability(found, sql));
            findings.of("database-connection").attempt(found -> connection(found, sql));
            findings.of("clock").attempt(found -> clocks(found, sql));
            if (findings.of("schema").attempt(found -> schema(found, pool))) {
                findings.of("audit-rights").attempt(found -> auditRights(found, pool, database));
            }
        }
    }

    private static void server(Findings found, JdbcClient sql) {
        String version = "PostgreSQL " + setting(sql, "server_version");
        if (Integer.parseInt(setting(sql, "server_version_num")) / 10_000 < LEAST_VERSION) {
            found.fault(version + " is too old. Use " + LEAST_VERSION + " or later.");
        } else if (setting(sql, "transaction_read_only").equals("on")) {
            found.fault(version + " takes no writes. Connect to the primary server.");
        } else if (!setting(sql, "server_encoding").equals("UTF8")) {
            found.fault("The database cannot hold every name. Create it with the encoding UTF8.");
        } else {
            found.ok(version + " answers.");
        }
    }

    private static void durability(Findings found, JdbcClient sql) {
        List<String> off = DURABILITY.stream()
                .filter(name -> setting(sql, name).equals("off"))
                .toList();
        if (off.isEmpty()) {
            found.ok(String.join(", ", DURABILITY) + " are on.");
        } else {
            found.fault("A power cut could lose what was acknowledged. Turn on: " + String.join(", ", off) + ".");
        }
    }

    private static void connection(Findings found, JdbcClient sql) {
        boolean encrypted = ask(sql, "select ssl from pg_stat_ssl where pid = pg_backend_pid()");
        if (encrypted || ask(sql, "select inet_server_addr() << '127.0.0.0/8' or inet_server_addr() = '::1'")) {
            found.ok(encrypted ? "Encrypted." : "On loopback.");
        } else {
            found.warning("It crosses the network in the clear. Add sslmode=verify-full to CHANCERY_DATABASE_URL.");
        }
    }

    /** The database read its clock at some moment of the round trip, so only what lies outside that is a difference. */
    private void clocks(Findings found, JdbcClient sql) {
        Instant before = clock.instant();
        Instant theirs = sql.sql("select clock_timestamp() as time")
                .query(Row.as(row -> row.instant("time")))
                .single();
        boolean behind = theirs.isAfter(before);
        Duration skew = behind ? Duration.between(clock.instant(), theirs) : Duration.between(theirs, before);
        if (skew.compareTo(NOTICED_SKEW) <= 0) {
            found.ok("Within " + NOTICED_SKEW.toSeconds() + " s of the database's.");
        } else {
            found.add(
                    skew.compareTo(HARMFUL_SKEW) > 0 ? Status.FAULT : Status.WARNING,
                    "This machine's is %d s %s the database's, which the service goes by. Set both by NTP."
                            .formatted(skew.toSeconds(), behind ? "behind" : "ahead of"));
        }
    }

    private void schema(Findings found, DataSource pool) {
        Schema.requireCurrent(pool);
        records = Records.read(JdbcClient.create(pool));
        found.ok(
                records.isPresent()
                        ? "Current."
                        : "Current. The installation is not set up yet: 'chancery init' does that.");
    }

    private void auditRights(Findings found, DataSource pool, Database database) {
        boolean refused = records.map(Records::production).orElse(false) && !database.ownerAllowed();
        Schema.powerOverAudit(pool)
                .ifPresentOrElse(
                        power -> found.add(
                                refused ? Status.FAULT : Status.WARNING,
                                power + ", so the service could alter audit records. Serve under a role of its own. "
                                        + Schema.REMEDY.formatted("NAME")),
                        () -> found.ok("The role " + database.user() + " can neither alter nor delete audit records."));
    }

    private static String setting(JdbcClient sql, String name) {
        return sql.sql("select current_setting(?)")
                .param(name)
                .query(String.class)
                .single();
    }

    private static boolean ask(JdbcClient sql, String question) {
        return sql.sql(question).query(Boolean.class).single();
    }
}

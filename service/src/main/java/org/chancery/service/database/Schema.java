package org.chancery.service.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.internal.resolver.ChecksumCalculator;
import org.flywaydb.core.internal.resource.StringResource;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The schema, which only its owner changes. The service runs under another role, and only checks it. */
public final class Schema {
    /** What to tell an operator whose schema or grants are not as the service needs them. */
    public static final String REMEDY = "Run 'chancery migrate --service-role %s' as the database's owner.";

    private Schema() {}

    /** The version that the schema now has, and how many migrations led there in this run. */
    public record Migrated(String version, int applied, String serviceRole) {}

    /** Brings the schema up to date, and gives the role exactly what the service needs. It can be repeated at any time. */
    public static Migrated migrate(Database owner, String serviceRole) {
        try (HikariDataSource pool = owner.connect()) {
            if (!mayChange(pool)) {
                throw new IllegalStateException("The role %s may not change the schema at %s. Migrate as its owner."
                        .formatted(owner.user(), owner));
            }
            var grants = new Grants(pool, serviceRole);
            grants.requireGrantable();
            int applied = apply(pool);
            grants.renew();
            return new Migrated(flyway(pool).info().current().getVersion().getVersion(), applied, serviceRole);
        } catch (DataAccessException e) {
            throw failure(e);
        }
    }

    /** Throws, saying what to run, unless the schema is this version's and the connected role may use all of it. */
    public static void requireCurrent(DataSource database) {
        String role = currentRole(database);
        String remedy = REMEDY.formatted(role);
        if (!isPresent(database)) {
            throw new IllegalStateException("The database has no schema that %s can see. %s".formatted(role, remedy));
        }
        List<String> closed = new Grants(database, role).missing();
        if (!closed.isEmpty()) {
            throw new IllegalStateException(
                    "The role %s may not use the table %s. %s".formatted(role, closed.getFirst(), remedy));
        }
        Flyway flyway = flyway(database);
        if (!flyway.validateWithResult().validationSuccessful) {
            MigrationInfoService state = flyway.info();
            throw new IllegalStateException(
                    state.pending().length > 0
                            ? "The database's schema is older than this version of Chancery. " + remedy
                            : "The database's schema is not the one that this version of Chancery knows."
                                    + " Run the version that last migrated it, or a later one.");
        }
    }

    /** Flyway's checksum of the migration that leads to that version of the schema, if this Chancery has it. */
    public static Optional<Integer> checksum(String version) {
        if (!version.matches("\\d+")) {
            return Optional.empty();
        }
        try {
            Resource[] found = new PathMatchingResourcePatternResolver()
                    .getResources("classpath*:migrations/V" + version + "__*.sql");
            return found.length == 0
                    ? Optional.empty()
                    : Optional.of(ChecksumCalculator.calculate(new StringResource(found[0].getContentAsString(UTF_8))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives a new database the schema as it was at that version, for a backup's rows. */
    public static void createAt(Database owner, String version) {
        try (HikariDataSource pool = owner.connect()) {
            Flyway.configure()
                    .configuration(flyway(pool).getConfiguration())
                    .target(version)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw failure(e);
        }
    }

    /** How the connected role could alter or delete audit records, if it could. */
    public static Optional<String> powerOverAudit(DataSource database) {
        return new Grants(database, currentRole(database)).powerOverAudit();
    }

    /** An owner brings the schema up to date. Any other role checks that it is. */
    static void prepare(DataSource database) {
        if (mayChange(database)) {
            apply(database);
        } else {
            requireCurrent(database);
        }
    }

    private static int apply(DataSource database) {
        try {
            return flyway(database).migrate().migrationsExecuted;
        } catch (FlywayException e) {
            throw failure(e);
        }
    }

    private static boolean mayChange(DataSource database) {
        return JdbcClient.create(database).sql("""
                select coalesce(
                    (select pg_has_role(relowner, 'usage') from pg_class where oid = to_regclass('flyway_schema_history')),
                    has_schema_privilege(current_schema, 'create'),
                    false)
                """).query(Boolean.class).single();
    }

    private static boolean isPresent(DataSource database) {
        return JdbcClient.create(database)
                .sql("select to_regclass('flyway_schema_history') is not null")
                .query(Boolean.class)
                .single();
    }

    private static String currentRole(DataSource database) {
        return JdbcClient.create(database)
                .sql("select session_user")
                .query(String.class)
                .single();
    }

    private static Flyway flyway(DataSource database) {
        return Flyway.configure()
                .dataSource(database)
                .locations("classpath:migrations")
                .ignoreMigrationPatterns(new String[0])
                .load();
    }

    private static IllegalStateException failure(RuntimeException e) {
        String cause = NestedExceptionUtils.getMostSpecificCause(e).getMessage();
        return new IllegalStateException("Cannot migrate the database: " + cause, e);
    }
}

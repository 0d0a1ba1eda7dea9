package org.chancery.service.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.flywaydb.core.Flyway;
import org.springframework.core.NestedExceptionUtils;

/** Where the database is. */
public record Database(String url, String user, String password) {
    private static final String URL = "CHANCERY_DATABASE_URL";
    private static final String USER = "CHANCERY_DATABASE_USER";
    private static final String PASSWORD = "CHANCERY_DATABASE_PASSWORD";

    /** The database that the environment configures, if it does. */
    public static Optional<Database> configured(Map<String, String> environment) {
        String url = environment.getOrDefault(URL, "");
        if (url.isBlank()) {
            return Optional.empty();
        }
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException(URL + " must have the form jdbc:postgresql://HOST:PORT/DATABASE");
        }
        String user = environment.get(USER);
        if (user == null) {
            throw new IllegalArgumentException(URL + " is set, so " + USER + " must be set too");
        }
        return Optional.of(new Database(url, user, password(environment)));
    }

    /** Opens a pool, and brings the schema up to date. */
    public HikariDataSource open() {
        HikariDataSource pool = connect();
        try {
            Flyway.configure()
                    .dataSource(pool)
                    .locations("classpath:migrations")
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
            return pool;
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    /** The URL's parameters may hold a password. */
    @Override
    public String toString() {
        return url.replaceFirst("\\?.*", "");
    }

    private HikariDataSource connect() {
        var config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setUsername(user);
        config.setPassword(password);
        config.setMinimumIdle(2);
        config.setMaximumPoolSize(20);
        config.setConnectionTimeout(10_000);
        // An error's detail quotes the row, which must not reach a log.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        try {
            return new HikariDataSource(config);
        } catch (PoolInitializationException e) {
            String cause = NestedExceptionUtils.getMostSpecificCause(e).getMessage();
            throw new IllegalStateException("Cannot use the database at " + this + ": " + cause, e);
        }
    }

    private static String password(Map<String, String> environment) {
        String file = environment.get(PASSWORD + "_FILE");
        try {
            return file == null
                    ? environment.getOrDefault(PASSWORD, "")
                    : Files.readString(Path.of(file)).lines().findFirst().orElse("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

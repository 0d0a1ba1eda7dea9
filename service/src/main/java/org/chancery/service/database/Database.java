package org.chancery.service.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.chancery.service.api.Variables;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.springframework.core.NestedExceptionUtils;

/**
 * Where the database is, and as whom to use it.
 *
 * @param ownerAllowed whether a production installation may run under a role that could alter its audit trail
 */
public record Database(String url, String user, String password, boolean ownerAllowed) {
    public static final String ALLOW_OWNER = "CHANCERY_DATABASE_ALLOW_OWNER";

    private static final String URL = "CHANCERY_DATABASE_URL";
    private static final String USER = "CHANCERY_DATABASE_USER";

    public Database(String url, String user, String password) {
        this(url, user, password, false);
    }

    /** The database that the environment configures, if it does. */
    public static Optional<Database> configured(Map<String, String> environment) {
        var variables = new Variables(environment);
        return variables.text(URL).map(url -> {
            // The driver takes USER:PASSWORD@HOST for a host's name, and would quote it in its errors.
            if (!url.matches("jdbc:postgresql://[^/@?]+/[^/@?]*(\\?.*)?")) {
                throw new IllegalArgumentException(
                        URL
                                + " must have the form jdbc:postgresql://HOST:PORT/DATABASE, with no user or password before the host");
            }
            String user = variables
                    .text(USER)
                    .orElseThrow(() -> new IllegalArgumentException(URL + " is set, so " + USER + " must be set too"));
            String password = variables
                    .secret("CHANCERY_DATABASE_PASSWORD_FILE", "CHANCERY_DATABASE_PASSWORD")
                    .orElse("");
            return new Database(url, user, password, variables.flag(ALLOW_OWNER));
        });
    }

    /** Migrates the embedded server's schema as its owner, and returns the way in for the service. */
    public static Database embedded(EmbeddedPostgres server) {
        Schema.migrate(new Database(server.jdbcUrl(), server.user(), server.password()), server.serviceUser());
        return new Database(server.jdbcUrl(), server.serviceUser(), server.servicePassword());
    }

    /** Opens a pool on a current schema. Only an owner brings it up to date: for any other role it must be so already. */
    public HikariDataSource open() {
        HikariDataSource pool = start(withTimeouts(config()));
        try {
            Schema.prepare(pool);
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

    /** Opens a pool, and leaves the schema alone. */
    public HikariDataSource connect() {
        return start(config());
    }

    private HikariConfig config() {
        var config = new HikariConfig();
        // The driver and the pool quote their URL in errors, so they get its parameters apart from it.
        config.setJdbcUrl(toString());
        config.setUsername(user);
        config.setPassword(password.isEmpty() ? parameters().getOrDefault("password", "") : password);
        config.setMinimumIdle(2);
        config.setMaximumPoolSize(20);
        config.setConnectionTimeout(10_000);
        parameters().forEach(config::addDataSourceProperty);
        // An error's detail quotes the row, which must not reach a log.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        return config;
    }

    /** Without these, either side would wait for hours on a host that has vanished, and the server with its locks held. */
    private static HikariConfig withTimeouts(HikariConfig config) {
        config.getDataSourceProperties().putIfAbsent("socketTimeout", "300");
        config.setConnectionInitSql(
                "set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3");
        return config;
    }

    private HikariDataSource start(HikariConfig config) {
        try {
            return new HikariDataSource(config);
        } catch (PoolInitializationException e) {
            String cause = NestedExceptionUtils.getMostSpecificCause(e).getMessage();
            throw new IllegalStateException("Cannot use the database at " + this + ": " + cause, e);
        }
    }

    private Map<String, String> parameters() {
        var parameters = new HashMap<String, String>();
        for (String pair : url.replaceFirst("[^?]*\\??", "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            try {
                parameters.put(parts[0], parts.length == 1 ? "" : URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            } catch (IllegalArgumentException quotesTheValue) {
                throw new IllegalArgumentException("A parameter of " + URL + " has a % that is not written as %25");
            }
        }
        parameters.remove("");
        return parameters;
    }
}

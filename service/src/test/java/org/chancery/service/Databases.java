package org.chancery.service;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;
import org.chancery.service.database.Database;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** One PostgreSQL server for all tests: in a container where a Docker engine answers, and otherwise embedded. */
final class Databases {
    private static final Database SERVER =
            DockerClientFactory.instance().isDockerAvailable() ? container() : embedded();
    private static final AtomicInteger COUNT = new AtomicInteger();

    private Databases() {}

    static Database fresh() {
        String name = "installation_" + COUNT.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(SERVER.url(), SERVER.user(), SERVER.password());
                Statement statement = connection.createStatement()) {
            statement.execute("create database " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return new Database(
                SERVER.url().replaceFirst("(//[^/]+/)[^?]*", "$1" + name), SERVER.user(), SERVER.password());
    }

    private static Database container() {
        var container = new PostgreSQLContainer("postgres:18");
        container.start();
        return new Database(container.getJdbcUrl(), container.getUsername(), container.getPassword());
    }

    /** It stops with this process. */
    private static Database embedded() {
        EmbeddedPostgres server = EmbeddedPostgres.start(Office.scratch("postgres"));
        return new Database(server.jdbcUrl(), server.user(), server.password());
    }
}

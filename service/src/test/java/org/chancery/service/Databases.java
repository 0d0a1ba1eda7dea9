package org.chancery.service;

import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.chancery.service.database.Database;
import org.chancery.service.database.Schema;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** One PostgreSQL server for all tests: in a container where a Docker engine answers, and otherwise embedded. */
final class Databases {
    private static final Server SERVER = DockerClientFactory.instance().isDockerAvailable() ? container() : embedded();
    private static final AtomicInteger COUNT = new AtomicInteger();

    private Databases() {}

    private record Server(Database owner, String serviceUser, String servicePassword) {}

    /** A migrated database, under the service's own role. */
    static Database fresh() {
        Database database = empty();
        Schema.migrate(ownerOf(database), database.user());
        return database;
    }

    static Database empty() {
        String name = "installation_" + COUNT.incrementAndGet();
        client(SERVER.owner()).sql("create database " + name).update();
        String url = SERVER.owner().url().replaceFirst("(//[^/]+/)[^?]*", "$1" + name);
        return new Database(url, SERVER.serviceUser(), SERVER.servicePassword());
    }

    static Database ownerOf(Database database) {
        return new Database(
                database.url(), SERVER.owner().user(), SERVER.owner().password());
    }

    static JdbcClient client(Database database) {
        return JdbcClient.create(source(database));
    }

    static DataSource source(Database database) {
        return new DriverManagerDataSource(database.url(), database.user(), database.password());
    }

    private static Server container() {
        var container = new PostgreSQLContainer("postgres:18");
        container.start();
        var owner = new Database(container.getJdbcUrl(), container.getUsername(), container.getPassword());
        String password = UUID.randomUUID().toString();
        client(owner)
                .sql("create role chancery_service login password '" + password + "'")
                .update();
        return new Server(owner, "chancery_service", password);
    }

    /** It stops with this process. */
    private static Server embedded() {
        EmbeddedPostgres server = EmbeddedPostgres.start(Office.scratch("postgres"));
        return new Server(
                new Database(server.jdbcUrl(), server.user(), server.password()),
                server.serviceUser(),
                server.servicePassword());
    }
}

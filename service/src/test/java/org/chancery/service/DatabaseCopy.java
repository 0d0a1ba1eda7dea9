package org.chancery.service;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.chancery.service.database.Database;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A running office's database as it was at one moment, as a snapshot or a lagging standby has it. */
final class DatabaseCopy {
    private final Database database;
    private final String name;
    private final String copy = Office.unique("copy_");
    private final JdbcClient owner;
    private final JdbcClient service;

    DatabaseCopy(Office office) {
        database = office.settings.database().orElseThrow();
        name = Databases.client(database)
                .sql("select current_database()")
                .query(String.class)
                .single();
        Database elsewhere = Databases.empty();
        owner = Databases.client(Databases.ownerOf(elsewhere));
        service = Databases.client(elsewhere);
        withoutConnections("create database " + copy + " template " + name);
    }

    /** Under whatever services run on it. They lose their connections, and nothing else tells them. */
    void putBack() {
        String fresh = Office.unique("copy_");
        execute("create database " + fresh + " template " + copy);
        withoutConnections("alter database %s rename to %s; alter database %s rename to %s"
                .formatted(name, Office.unique("lost_"), fresh, name));
    }

    private void withoutConnections(String statement) {
        execute("alter database " + name + " allow_connections false");
        service.sql(
                        "select pg_terminate_backend(pid) from pg_stat_activity where datname = ? and usename = current_user")
                .param(name)
                .query()
                .listOfRows();
        execute(statement);
        execute("alter database " + name + " allow_connections true");
        // The pool tries a connection before lending it only once it has lain idle for half a second.
        LockSupport.parkNanos(Duration.ofMillis(600).toNanos());
    }

    private void execute(String statement) {
        owner.sql(statement).update();
    }
}

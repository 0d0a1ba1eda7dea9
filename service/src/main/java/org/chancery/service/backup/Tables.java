package org.chancery.service.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.chancery.service.database.Database;
import org.chancery.service.database.Row;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A database's rows as text, which every version of PostgreSQL reads. All happens in one transaction of the schema's owner. */
final class Tables implements AutoCloseable {
    private final Connection connection;
    private final JdbcClient sql;
    private List<String> constraints = List.of();

    private Tables(Database owner) throws SQLException {
        var settings = new Properties();
        settings.setProperty("user", owner.user());
        settings.setProperty("password", owner.password());
        settings.setProperty("logServerErrorDetail", "false");
        connection = DriverManager.getConnection(owner.url(), settings);
        connection.setAutoCommit(false);
        sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    /** One moment of the database, which holds no writer up. */
    static Tables snapshot(Database owner) throws SQLException {
        var tables = new Tables(owner);
        tables.execute("set transaction isolation level repeatable read, read only");
        tables.execute("set local timezone = 'UTC'");
        return tables;
    }

    /** Of a new database: empties it, and sets its foreign keys and triggers aside until {@link #finish}. */
    static Tables toFill(Database owner) throws SQLException {
        var tables = new Tables(owner);
        tables.constraints = tables.texts("""
                select format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
                from pg_constraint where contype = 'f' and connamespace = current_schema::regnamespace order by oid
                """);
        tables.texts("""
                select format('alter table %s drop constraint %I', conrelid::regclass, conname)
                from pg_constraint where contype = 'f' and connamespace = current_schema::regnamespace
                """).forEach(tables::execute);
        for (Manifest.Table table : tables.list()) {
            tables.execute("alter table " + quoted(table.name()) + " disable trigger user");
            tables.execute("truncate " + quoted(table.name()));
        }
        return tables;
    }

    List<Manifest.Table> list() {
        return sql.sql("""
                select c.relname::text as name, array_agg(a.attname::text order by a.attnum) as columns
                from pg_class c join pg_attribute a on a.attrelid = c.oid
                where c.relnamespace = current_schema::regnamespace and c.relkind = 'r' and c.relname <> 'flyway_schema_history'
                    and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
                group by c.relname order by c.relname
                """)
                .query(Row.as(row -> new Manifest.Table(row.text("name"), row.texts("columns"))))
                .list();
    }

    /** In the order in which they were applied. */
    List<Manifest.Migration> migrations() {
        return sql.sql(
                        "select version, checksum from flyway_schema_history where success and version is not null order by installed_rank")
                .query(Row.as(row -> new Manifest.Migration(row.text("version"), row.integer("checksum"))))
                .list();
    }

    /** Sequences ignore the snapshot, so each is at least as far as its rows. */
    Map<String, Long> sequences() {
        var values = new TreeMap<String, Long>();
        sql.sql(
                        "select sequencename, last_value from pg_sequences where schemaname = current_schema and last_value is not null")
                .query(Row.as(row -> Map.entry(row.text("sequencename"), row.number("last_value"))))
                .list()
                .forEach(sequence -> values.put(sequence.getKey(), sequence.getValue()));
        return values;
    }

    Optional<Manifest.Summary> installation() {
        return sql.sql(
                        "select *, (select at from audit_records order by id desc limit 1) as last_act from installation")
                .query(Row.as(row -> new Manifest.Summary(
                        row.id("id"),
                        row.text("state"),
                        row.text("organization"),
                        row.text("purpose"),
                        row.texts("roles"),
                        row.instant("last_act"))))
                .optional();
    }

    void copyOut(Manifest.Table table, OutputStream out) throws IOException {
        try {
            copying().copyOut("copy " + columns(table) + " to stdout", out);
        } catch (SQLException e) {
            throw new IOException("The table " + table.name() + " cannot be read: " + e.getMessage(), e);
        }
    }

    void copyIn(Manifest.Table table, InputStream in) throws IOException {
        try {
            copying().copyIn("copy " + columns(table) + " from stdin", in);
        } catch (SQLException e) {
            // The server's own words may quote a row.
            throw new IOException("The table %s cannot be filled: SQL state %s. Is the disk full?"
                    .formatted(table.name(), e.getSQLState()));
        }
    }

    /** Putting the foreign keys back checks every row against them. */
    void finish(Map<String, Long> sequences) throws SQLException {
        constraints.forEach(this::execute);
        list().forEach(table -> execute("alter table " + quoted(table.name()) + " enable trigger user"));
        sequences.forEach((name, value) -> sql.sql("select setval(?::regclass, ?)")
                .params(quoted(name), value)
                .query()
                .listOfRows());
        execute("analyze");
        connection.commit();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private void execute(String statement) {
        sql.sql(statement).update();
    }

    private List<String> texts(String query) {
        return sql.sql("select * from (" + query + ") q (text)")
                .query(Row.as(row -> row.text("text")))
                .list();
    }

    private CopyManager copying() throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    private static String columns(Manifest.Table table) {
        return quoted(table.name())
                + table.columns().stream().map(Tables::quoted).collect(Collectors.joining(", ", " (", ")"));
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}

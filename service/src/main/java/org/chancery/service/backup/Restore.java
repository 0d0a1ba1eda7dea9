package org.chancery.service.backup;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.chancery.seal.Passphrase;
import org.chancery.service.database.Database;
import org.chancery.service.database.Schema;
import org.chancery.service.highwater.Restorations;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Makes a new data folder from a backup. The installation in it signs nothing until officers say so. */
public final class Restore implements Archive.Reader {
    private final Manifest manifest;
    private final Draft draft;
    private final Relocation relocation;
    private final Tables tables;

    private Restore(Manifest manifest, Draft draft, Relocation relocation, Tables tables) {
        this.manifest = manifest;
        this.draft = draft;
        this.relocation = relocation;
        this.tables = tables;
    }

    /**
     * The folder must be new or empty, and is left so if anything fails. The file is read twice, to check it and to load
     * it, each time through the stream that that pass's watcher wraps around it.
     */
    public static Manifest into(
            Path data,
            Path file,
            Passphrase passphrase,
            Clock clock,
            UnaryOperator<InputStream> checking,
            UnaryOperator<InputStream> loading)
            throws IOException {
        Path target = data.toAbsolutePath().normalize();
        Draft.requireVacant(target);
        Manifest manifest = Backup.check(file, passphrase, checking);
        try (var draft = new Draft(target)) {
            try (EmbeddedPostgres server = EmbeddedPostgres.start(draft.folder().resolve(Backup.POSTGRES))) {
                var owner = new Database(server.jdbcUrl(), server.user(), server.password());
                // The rows go into the schema that they came from, and the migrations then take them on.
                Schema.createAt(owner, manifest.schema());
                try (Tables tables = Tables.toFill(owner)) {
                    requireSameTables(manifest, tables);
                    var relocation = new Relocation(manifest.folders(), target);
                    Archive.read(file, passphrase, loading, new Restore(manifest, draft, relocation, tables));
                    tables.finish(manifest.sequences());
                }
                stopSigning(Database.embedded(server), Restorations.Cause.BACKUP, clock);
            }
            draft.publish();
            return manifest;
        } catch (SQLException | DataAccessException e) {
            String cause = NestedExceptionUtils.getMostSpecificCause(e).getMessage();
            throw new IllegalStateException("The database cannot be restored: " + cause, e);
        }
    }

    /** For a database that was restored with other tools. A service that runs on it stops signing within a second. */
    public static void declare(Database database, Clock clock) {
        stopSigning(database, Restorations.Cause.DECLARED, clock);
    }

    @Override
    public void begin(Manifest again) {
        if (!again.equals(manifest)) {
            throw new UnusableBackup("it was replaced while it was being read");
        }
    }

    @Override
    public void take(String name, InputStream content) throws IOException {
        if (name.startsWith(Backup.FILES)) {
            String file = name.substring(Backup.FILES.length());
            byte[] bytes = content.readAllBytes();
            draft.put(file, manifest.configurations().contains(file) ? relocation.apply(bytes) : bytes);
        }
        for (Manifest.Table table : manifest.tables()) {
            if (table.entry().equals(name)) {
                tables.copyIn(table, content);
            }
        }
    }

    private static void stopSigning(Database database, Restorations.Cause cause, Clock clock) {
        try (HikariDataSource pool = database.open()) {
            JdbcClient sql = JdbcClient.create(pool);
            if (sql.sql("select 1 from installation").query().listOfRows().isEmpty()) {
                throw new IllegalArgumentException("The database at " + database + " holds no installation.");
            }
            Restorations.open(sql, cause, clock.instant());
        }
    }

    private static void requireSameTables(Manifest manifest, Tables tables) {
        if (!Set.copyOf(tables.list()).equals(Set.copyOf(manifest.tables()))) {
            throw new UnusableBackup("its tables are not those that this Chancery knows as schema " + manifest.schema()
                    + ". Use the build that made it");
        }
    }
}

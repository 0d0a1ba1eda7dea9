package org.chancery.service.backup;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.chancery.seal.Passphrase;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Database;
import org.chancery.service.database.Schema;
import org.chancery.service.database.Sql;
import org.chancery.service.postgres.Borrowed;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Makes and checks backups of an installation whose database is embedded. */
public final class Backup {
    static final String POSTGRES = "postgres";
    static final String FILES = "files/";

    private Backup() {}

    /** Whether or not the service runs. If it does, it goes on signing. */
    public static Manifest write(Path data, Path vaults, Passphrase passphrase, Clock clock, OutputStream out)
            throws IOException {
        Path postgres = data.resolve(POSTGRES);
        if (!Files.isDirectory(postgres.resolve("data"))) {
            throw new IllegalArgumentException(data + " holds no embedded database. Name the data folder with --data."
                    + " An external database is backed up with its own tools.");
        }
        if (!Files.isDirectory(vaults)) {
            throw new IllegalArgumentException(vaults + " is not a folder. Name the vault folder with --vaults.");
        }
        try (Borrowed server = Borrowed.from(postgres)) {
            var owner = new Database(server.jdbcUrl(), server.user(), server.password());
            Manifest manifest = write(owner, data, vaults, passphrase, clock, out);
            record(owner, manifest);
            return manifest;
        } catch (SQLException | DataAccessException e) {
            throw new IllegalStateException("The database in " + data + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** Reads all of it, and writes nothing. Throws {@link UnusableBackup} unless this version can restore it. */
    public static Manifest check(Path file, Passphrase passphrase) throws IOException {
        return check(file, passphrase, UnaryOperator.identity());
    }

    /** The same, read through the stream that the watcher wraps around the file's. */
    public static Manifest check(Path file, Passphrase passphrase, UnaryOperator<InputStream> watcher)
            throws IOException {
        return Archive.read(file, passphrase, watcher, new Archive.Reader() {
            @Override
            public void begin(Manifest manifest) {
                manifest.migrations().reversed().forEach(Backup::requireKnown);
            }
        });
    }

    private static void requireKnown(Manifest.Migration migration) {
        int checksum = Schema.checksum(migration.version())
                .orElseThrow(() -> new UnusableBackup("its schema has the version " + migration.version()
                        + ", from a later version of Chancery. Use that version"));
        if (checksum != migration.checksum()) {
            throw new UnusableBackup("its schema's migration " + migration.version()
                    + " is not the one that this Chancery has. Use the build that made the database");
        }
    }

    private static Manifest write(
            Database owner, Path data, Path vaults, Passphrase passphrase, Clock clock, OutputStream out)
            throws IOException, SQLException {
        try (Tables tables = Tables.snapshot(owner)) {
            Manifest.Summary installation = tables.installation()
                    .orElseThrow(
                            () -> new IllegalArgumentException("The installation in " + data + " is not set up yet."));
            // After the snapshot has begun, so that every key it knows is among them.
            var vaultFiles = new VaultFiles(data, vaults);
            Map<String, ByteBuffer> files = vaultFiles.read();
            List<Manifest.Migration> migrations = tables.migrations();
            var manifest = new Manifest(
                    Manifest.FORMAT,
                    clock.instant(),
                    migrations.getLast().version(),
                    migrations,
                    installation,
                    tables.list(),
                    tables.sequences(),
                    vaultFiles.folders(),
                    vaultFiles.configurations(),
                    vaultFiles.outside());
            Archive.write(manifest, archive -> fill(archive, manifest, files, tables), passphrase, out);
            return manifest;
        }
    }

    /** Auditors must see that keys and personal data were copied. */
    private static void record(Database owner, Manifest manifest) {
        try (HikariDataSource pool = owner.connect()) {
            JdbcClient.create(pool)
                    .sql(
                            "insert into audit_records (at, actor, action, subject, details) values (?, ?, 'backup.made', ?, '{}')")
                    .params(
                            Sql.time(manifest.madeAt()),
                            Actor.SYSTEM.name(),
                            manifest.installation().id().toString())
                    .update();
        }
    }

    private static void fill(Archive archive, Manifest manifest, Map<String, ByteBuffer> files, Tables tables)
            throws IOException {
        for (Map.Entry<String, ByteBuffer> file : files.entrySet()) {
            archive.add(
                    FILES + file.getKey(), entry -> Channels.newChannel(entry).write(file.getValue()));
        }
        for (Manifest.Table table : manifest.tables()) {
            archive.add(table.entry(), entry -> tables.copyOut(table, entry));
        }
    }
}

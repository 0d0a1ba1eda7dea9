package org.chancery.service.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbeddedPostgresTest {
    @TempDir
    static Path closedFolder;

    static Path folder;
    static EmbeddedPostgres postgres;

    @BeforeAll
    static void start() throws Exception {
        Disk.setMode(closedFolder, "rwx------");
        folder = closedFolder.resolve("the state's data").resolve("data base");
        postgres = EmbeddedPostgres.start(folder);
    }

    @AfterAll
    static void stop() {
        postgres.close();
    }

    @ParameterizedTest
    @CsvSource({
        "server_version,18.6",
        "fsync,on",
        "synchronous_commit,on",
        "full_page_writes,on",
        "data_checksums,on",
        "server_encoding,UTF8",
        "listen_addresses,127.0.0.1",
        "max_wal_size,4GB",
        "is_superuser,off"
    })
    void theServerIsDurableAndClosed(String setting, String value) throws Exception {
        assertThat(Sql.run(postgres, "SHOW " + setting)).isEqualTo(value);
    }

    @Test
    void textIsUnicodeAndSortsByCodePoint() throws Exception {
        assertThat(Sql.run(postgres, "SELECT upper('é') || ('Z' < 'a')")).isEqualTo("Étrue");
    }

    @Test
    void onlyTheGeneratedPasswordOpensIt() throws Exception {
        assertThat(Sql.run(postgres, "SELECT system_user")).isEqualTo("scram-sha-256:chancery");
        assertThatThrownBy(() -> DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), "wrong"))
                .hasMessageContaining("password authentication failed");
        assertThatThrownBy(() -> DriverManager.getConnection(postgres.jdbcUrl(), "postgres", postgres.password()))
                .hasMessageContaining("no pg_hba.conf entry");
    }

    @Test
    void itsFilesArePrivateAndTheFoldersAboveStayClosed() throws Exception {
        assertThat(mode(folder.resolve("password"))).isEqualTo("rw-------");
        assertThat(mode(folder.resolve("postgres.log"))).isEqualTo("rw-------");
        assertThat(mode(folder)).isEqualTo("rwx------");
        assertThat(mode(closedFolder)).isEqualTo("rwx------");
    }

    @Test
    void noValueReachesTheLog() throws Exception {
        Sql.run(postgres, "CREATE TABLE holder (name text PRIMARY KEY); INSERT INTO holder VALUES ('ERIKSSON')");
        for (String sql : new String[] {"INSERT INTO holder VALUES (?)", "SELECT ?::integer"}) {
            try (Connection connection = Sql.connect(postgres);
                    PreparedStatement statement = connection.prepareStatement(sql)) {
                statement.setString(1, "ERIKSSON");
                assertThatThrownBy(statement::execute).hasMessageContaining("ERIKSSON");
            }
        }
        assertThat(folder.resolve("postgres.log"))
                .content()
                .contains("ready to accept connections")
                .doesNotContain("ERIKSSON", postgres.password());
    }

    @Test
    void aFolderInUseIsRefusedUnderAnyName(@TempDir Path elsewhere) throws Exception {
        Path alias = Files.createSymbolicLink(elsewhere.resolve("alias"), folder);
        assertThatThrownBy(() -> EmbeddedPostgres.start(alias)).hasMessageContaining("Another Chancery is using");
        assertThat(Sql.run(postgres, "SELECT 1")).isEqualTo("1");
    }

    @Test
    void closingEndsOpenSessionsAndARestartLosesNothing() throws Exception {
        Sql.run(postgres, "CREATE TABLE kept AS SELECT 42");
        try (Connection open = Sql.connect(postgres)) {
            postgres.close();
            assertThat(open.isValid(5)).isFalse();
        }
        assertThatThrownBy(() -> Sql.connect(postgres)).isInstanceOf(SQLException.class);
        postgres = EmbeddedPostgres.start(folder);
        assertThat(Sql.run(postgres, "TABLE kept")).isEqualTo("42");
    }

    @Test
    void aLostPasswordIsReplaced() throws Exception {
        String old = postgres.password();
        postgres.close();
        Files.delete(folder.resolve("password"));
        postgres = EmbeddedPostgres.start(folder);
        assertThat(postgres.password()).isNotEqualTo(old);
        assertThat(Sql.run(postgres, "SELECT 1")).isEqualTo("1");
    }

    @Test
    void someoneElsesDataIsLeftAlone(@TempDir Path other) throws Exception {
        Path data = Files.createDirectory(other.resolve("data"));
        assertThatThrownBy(() -> EmbeddedPostgres.start(other)).hasMessageContaining("not a PostgreSQL data folder");
        Files.writeString(data.resolve("PG_VERSION"), "14\n");
        assertThatThrownBy(() -> EmbeddedPostgres.start(other)).hasMessageContaining("made by PostgreSQL 14");
    }

    private static String mode(Path path) throws Exception {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}

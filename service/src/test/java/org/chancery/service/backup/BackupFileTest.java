package org.chancery.service.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.chancery.seal.Passphrase;
import org.chancery.service.database.Schema;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupFileTest {
    private static final Passphrase PASSPHRASE = new Passphrase("a specimen passphrase");
    private static final Manifest.Table TABLE = new Manifest.Table("rows", List.of("id"));

    @TempDir
    Path folder;

    @Test
    void aBackupFromALaterVersionIsRefusedAsSuch() {
        assertThatThrownBy(() -> check(backup(new Manifest.Migration("9999", 0), 10)))
                .hasMessageContaining("9999, from a later version");
        assertThatThrownBy(() -> Manifest.read("{\"format\": 2, \"tables\": 7}".getBytes(UTF_8)))
                .hasMessageContaining("format 2, from a later version");
    }

    @Test
    void aBackupOfAnotherSchemaUnderTheSameVersionIsNotCalledWhole() {
        var edited = new Manifest.Migration("1", Schema.checksum("1").orElseThrow() + 1);

        assertThatThrownBy(() -> check(backup(edited, 10))).hasMessageContaining("migration 1 is not the one");
        assertThatThrownBy(() -> Manifest.read("{\"format\": 1}".getBytes(UTF_8)))
                .hasMessageContaining("incomplete");
    }

    @Tag("slow")
    @Test
    void noCutAndNoChangedBitGoesUnnoticed() throws IOException {
        byte[] whole = backup(new Manifest.Migration("1", Schema.checksum("1").orElseThrow()), 150_000);
        assertThat(check(whole).tables()).containsExactly(TABLE);
        var random = new Random(8);
        for (int at : new int[] {0, 20, 100, 120, random.nextInt(whole.length), whole.length - 16, whole.length - 1}) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << random.nextInt(8));
            assertThatThrownBy(() -> check(changed)).as("byte " + at).isInstanceOf(UnusableBackup.class);
            assertThatThrownBy(() -> check(Arrays.copyOf(whole, at)))
                    .as("cut at " + at)
                    .isInstanceOf(UnusableBackup.class);
        }
    }

    @Test
    void onlyWholePathsOfTheOldFolderAreMoved() {
        var relocation = new Relocation(
                List.of(new Manifest.Folder("/srv/a/keys", "vaults"), new Manifest.Folder("/srv/a", "")),
                Path.of("/new $1"));
        String moved = new String(
                relocation.apply(
                        "dbargs = \"/srv/a/keys/t\"\nfolder = /srv/a\nmodule = /srv/ab/srv/a/m.so\n".getBytes(UTF_8)),
                UTF_8);

        assertThat(moved).isEqualTo("dbargs = \"/new $1/vaults/t\"\nfolder = /new $1\nmodule = /srv/ab/srv/a/m.so\n");
    }

    @Test
    void aRestoreThatFailsLeavesNothingAndWritesNothingOutside() throws IOException {
        Path target = folder.resolve("data");
        try (var draft = new Draft(target)) {
            draft.put("vaults/a.vault", new byte[1]);
            assertThatThrownBy(() -> draft.put("../../../outside", new byte[1])).isInstanceOf(UnusableBackup.class);
        }

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRestoreThatIsKilledBetweenItsMovesIsClearedByTheNextAndNothingElseIs() throws IOException {
        Path target = folder.resolve("data");
        Files.createDirectories(target.resolve(".restoring/data/postgres"));
        Files.createFile(
                Files.createDirectories(target.resolve(".restoring/moving")).resolve("vaults"));
        Files.createDirectories(target.resolve("vaults/old"));
        Path foreign = Files.createFile(target.resolve("notes"));
        assertThatThrownBy(() -> Draft.requireVacant(target)).hasMessageContaining("not empty");
        Files.delete(foreign);

        try (var draft = new Draft(target)) {
            draft.put("vaults/a.vault", new byte[1]);
            Files.createDirectory(draft.folder().resolve("postgres"));
            draft.publish();
        }

        assertThat(target.toFile().list()).containsExactlyInAnyOrder("vaults", "postgres");
        assertThat(target.resolve("vaults").toFile().list()).containsExactly("a.vault");
    }

    private Manifest check(byte[] backup) throws IOException {
        return Backup.check(Files.write(folder.resolve("backup"), backup), PASSPHRASE);
    }

    private static byte[] backup(Manifest.Migration schema, int bytes) throws IOException {
        var installation =
                new Manifest.Summary(UUID.randomUUID(), "UTO", "Utopia", "test", List.of("csca"), Instant.EPOCH);
        var manifest = new Manifest(
                Manifest.FORMAT,
                Instant.EPOCH,
                schema.version(),
                List.of(schema),
                installation,
                List.of(TABLE),
                Map.of(),
                List.of(),
                List.of(),
                List.of());
        byte[] rows = new byte[bytes];
        new Random(8).nextBytes(rows);
        var out = new ByteArrayOutputStream();
        Archive.write(manifest, archive -> archive.add(TABLE.entry(), entry -> entry.write(rows)), PASSPHRASE, out);
        return out.toByteArray();
    }
}

package org.chancery.service.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.keys.KeyId;
import org.chancery.keys.SealingKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchKeyTest {

    @Test
    void aRecordOpensOnlyUnalteredForItsOwnDocumentAndBatch(@TempDir Path folder) {
        var random = new Random(9303);
        try (Vault vault =
                VaultFile.createSoftware(folder.resolve("soft.vault")).open()) {
            SealingKey sealing = vault.generateSealingKey(KeyId.random(), "TEST");
            BatchKey key = BatchKey.generate(UUID.randomUUID(), sealing);
            BatchKey reopened = BatchKey.open(key.batch(), key.sealed(), sealing);
            assertThatThrownBy(() -> BatchKey.open(UUID.randomUUID(), key.sealed(), sealing))
                    .isInstanceOf(VaultException.class);

            for (int round = 0; round < 100; round++) {
                UUID document = UUID.randomUUID();
                var files = new BatchKey.Contents(
                        randomFiles(random), Optional.of("012345").filter(_ -> random.nextBoolean()));
                byte[] record = key.encrypt(document, files);

                assertThat(reopened.decrypt(document, record)).isEqualTo(files);
                assertThatThrownBy(() -> reopened.decrypt(UUID.randomUUID(), record))
                        .hasMessageContaining("damaged");
                record[random.nextInt(record.length)] ^= 1;
                assertThatThrownBy(() -> reopened.decrypt(document, record)).isInstanceOf(IllegalStateException.class);
            }
        }
    }

    private static DocumentFiles randomFiles(Random random) {
        DocumentFiles files = DocumentFiles.empty();
        for (ElementaryFile file : ElementaryFile.values()) {
            if (random.nextBoolean()) {
                byte[] content = new byte[random.nextInt(3000)];
                random.nextBytes(content);
                files = files.with(file, content);
            }
        }
        return files;
    }
}

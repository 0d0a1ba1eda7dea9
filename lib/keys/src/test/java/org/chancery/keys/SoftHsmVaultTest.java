package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;

class SoftHsmVaultTest extends VaultContract {
    @Override
    VaultFile vaultFile(Path folder) {
        return VaultFile.read(Tokens.classical());
    }

    @Override
    boolean shouldSupport(Algorithm algorithm) {
        return !algorithm.postQuantum();
    }

    @Test
    void keysAreMadeAndDestroyedWhileOtherThreadsSearch() throws Exception {
        KeyId sought = KeyId.random();
        vault.generateSealingKey(sought, "Sought");
        var done = new AtomicBoolean();
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            List<Future<?>> searches = Stream.<Future<?>>generate(() -> threads.submit(() -> search(sought, done)))
                    .limit(4)
                    .toList();
            try {
                for (int i = 0; i < 50; i++) {
                    KeyId id = KeyId.random();
                    assertThat(vault.generate(id, "Passing", P256).sign(SECRET)).isNotEmpty();
                    vault.destroy(id);
                }
            } finally {
                done.set(true);
            }
            for (Future<?> search : searches) {
                search.get();
            }
        }
    }

    private void search(KeyId id, AtomicBoolean done) {
        while (!done.get()) {
            assertThat(vault.findSealingKey(id)).isPresent();
        }
    }
}

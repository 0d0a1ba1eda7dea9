package org.chancery.keys;

import java.nio.file.Path;
import org.chancery.testkit.Tokens;

class KryopticVaultTest extends VaultContract {
    @Override
    VaultFile vaultFile(Path folder) {
        return VaultFile.read(Tokens.postQuantum());
    }

    @Override
    boolean shouldSupport(Algorithm algorithm) {
        return !algorithm.name().matches(".*brainpool.*|Falcon.*");
    }
}

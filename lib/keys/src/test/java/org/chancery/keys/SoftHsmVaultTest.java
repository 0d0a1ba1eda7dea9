package org.chancery.keys;

import java.nio.file.Path;
import org.chancery.testkit.Tokens;

class SoftHsmVaultTest extends VaultContract {
    @Override
    VaultFile vaultFile(Path folder) {
        return VaultFile.read(Tokens.classical());
    }

    @Override
    boolean shouldSupport(Algorithm algorithm) {
        return !algorithm.postQuantum();
    }
}

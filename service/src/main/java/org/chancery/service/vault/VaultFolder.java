package org.chancery.service.vault;

import java.nio.file.Path;

/** Where this machine keeps the {@code NAME.vault} files. They name native code, so they never come through the API. */
public record VaultFolder(Path path) {
    public Path file(String vault) {
        return path.resolve(vault + ".vault");
    }
}

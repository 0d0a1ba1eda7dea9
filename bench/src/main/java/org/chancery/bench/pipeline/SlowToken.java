package org.chancery.bench.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.chancery.bench.NativeLibrary;
import org.chancery.bench.TokenFile;

/** A token that is as slow as a network HSM. */
final class SlowToken {
    private SlowToken() {}

    /** Returns a folder of vault files in which the post-quantum token stands behind {@code slow_token.c}. */
    static Path vaults(Path vaults, Path folder, Duration eachSignature, int atOnce) throws IOException {
        Path module = NativeLibrary.compile(SlowToken.class, "slow_token", Files.createDirectories(folder));
        String name = Keying.ML_DSA.vaults().getFirst();
        String settings = """
                sessions = %d
                env.SLOW_TOKEN_MILLIS = %d
                env.SLOW_TOKEN_AT_ONCE = %d
                """.formatted(atOnce, eachSignature.toMillis(), atOnce);
        var real = new TokenFile(vaults.resolve(name + ".vault"));
        Files.createSymbolicLink(folder.resolve(name), vaults.resolve(name));
        Files.writeString(folder.resolve(name + ".vault"), real.behind(module, "SLOW_TOKEN_MODULE", settings));
        return folder;
    }
}

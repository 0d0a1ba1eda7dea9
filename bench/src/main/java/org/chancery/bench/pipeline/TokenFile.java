package org.chancery.bench.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.chancery.bench.NativeLibrary;

/** The vault file of a test token. */
final class TokenFile {
    private static final String MODULE = "module = ";

    private TokenFile() {}

    static String module(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> line.startsWith(MODULE))
                .findFirst()
                .orElseThrow()
                .substring(MODULE.length());
    }

    /** Returns a folder of vault files in which the post-quantum token stands behind {@code slow_token.c}. */
    static Path slowed(Path vaults, Path folder, Duration eachSignature, int atOnce) throws IOException {
        Path module = NativeLibrary.compile(TokenFile.class, "slow_token", Files.createDirectories(folder));
        String name = Keying.ML_DSA.vaults().getFirst();
        String slow = """
                sessions = %d
                %s%s
                env.SLOW_TOKEN_MILLIS = %d
                env.SLOW_TOKEN_AT_ONCE = %d
                env.SLOW_TOKEN_MODULE =\s""".formatted(atOnce, MODULE, module, eachSignature.toMillis(), atOnce);
        Files.createSymbolicLink(folder.resolve(name), vaults.resolve(name));
        Files.writeString(
                folder.resolve(name + ".vault"),
                Files.readString(vaults.resolve(name + ".vault")).replace(MODULE, slow));
        return folder;
    }
}

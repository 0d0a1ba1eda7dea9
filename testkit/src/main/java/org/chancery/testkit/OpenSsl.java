package org.chancery.testkit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** The outside judge: an OpenSSL that knows ML-DSA (3.5 or later). It is installed if need be, and never skipped. */
public final class OpenSsl {
    private static final Path FINDER = Checkout.root().resolve("hsm-config/openssl");
    private static final String PROGRAM = Command.of(FINDER).run().succeeded().strip();

    private OpenSsl() {}

    public static Command.Result run(Object... args) {
        return runProgram(PROGRAM, args);
    }

    /** For a server, which the caller must end. Its two outputs come as one. */
    public static Process start(Object... args) throws IOException {
        return new ProcessBuilder(
                        Stream.concat(Stream.of(PROGRAM), Arrays.stream(args).map(String::valueOf))
                                .toList())
                .redirectErrorStream(true)
                .start();
    }

    /** OpenSSL 3.0, which knows no post-quantum algorithm, like the readers of today. */
    public static Command.Result runOld(Object... args) {
        return runProgram(Command.of(FINDER, "3.0").run().succeeded().strip(), args);
    }

    private static Command.Result runProgram(String program, Object[] args) {
        return Command.of(Stream.concat(Stream.of(program), Arrays.stream(args)).toArray())
                .run();
    }
}

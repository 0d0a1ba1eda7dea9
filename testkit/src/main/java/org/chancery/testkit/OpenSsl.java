package org.chancery.testkit;

import java.util.Arrays;
import java.util.stream.Stream;

/** The outside judge: an OpenSSL that knows ML-DSA (3.5 or later). It is installed if need be, and never skipped. */
public final class OpenSsl {
    private static final String PROGRAM = Command.of(Checkout.root().resolve("hsm-config/openssl"))
            .run()
            .succeeded()
            .strip();

    private OpenSsl() {}

    public static Command.Result run(Object... args) {
        return Command.of(Stream.concat(Stream.of(PROGRAM), Arrays.stream(args)).toArray())
                .run();
    }
}

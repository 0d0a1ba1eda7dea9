package org.chancery.cli.remote;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a composite's classical half goes. */
final class ClassicalVault {
    @Option(
            names = "--classical-vault",
            paramLabel = "NAME",
            description = "For a composite, where its RSA or ECDSA half is made (default: with its ML-DSA half).")
    @Nullable
    String name;

    /** For a table's cell. */
    static @Nullable String both(@Nullable String vault, @Nullable String classicalVault) {
        return classicalVault == null || classicalVault.equals(vault) ? vault : vault + " + " + classicalVault;
    }
}

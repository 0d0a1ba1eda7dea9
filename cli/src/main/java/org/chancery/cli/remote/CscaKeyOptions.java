package org.chancery.cli.remote;

import org.chancery.client.Csca;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The optional terms of a new CSCA key. */
final class CscaKeyOptions {
    @Option(
            names = "--common-name",
            paramLabel = "NAME",
            description = "The CSCA's common name (default: its predecessor's, or CSCA and the state's code).")
    private @Nullable String commonName;

    @Option(
            names = "--key-usage-years",
            paramLabel = "N",
            description = "How long the CSCA key signs certificates (default: 5).")
    private @Nullable Integer keyUsageYears;

    @Option(
            names = "--document-years",
            paramLabel = "N",
            description = "The longest that a document is valid (default: 10).")
    private @Nullable Integer documentYears;

    @Mixin
    private ClassicalVault classicalVault = new ClassicalVault();

    boolean given() {
        return classicalVault.name != null || commonName != null || keyUsageYears != null || documentYears != null;
    }

    Csca.NewKey key(String algorithm, String vault) {
        return new Csca.NewKey(
                algorithm, vault, classicalVault.name, commonName, keyUsageYears, documentYears, null, null);
    }
}

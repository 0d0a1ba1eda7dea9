package org.chancery.cli.remote;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The optional terms of a signer's certificate. */
final class SignerTerms {
    @Option(
            names = "--line",
            paramLabel = "LINE",
            description = "classical or post-quantum (default: that of the key's algorithm).")
    @Nullable
    String line;

    @Option(
            names = "--document-types",
            split = ",",
            paramLabel = "CODE",
            description = "The MRZ codes that it may sign; one letter covers all that start with it (default: P).")
    @Nullable
    List<String> documentTypes;

    @Option(
            names = "--key-usage-days",
            paramLabel = "N",
            description = "How long the key signs (default: 90, and 365 for a list signer).")
    @Nullable
    Integer keyUsageDays;

    @Option(
            names = "--document-years",
            paramLabel = "N",
            description = "The longest that its documents are valid (default: 10).")
    @Nullable
    Integer documentYears;
}

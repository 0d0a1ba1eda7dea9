package org.chancery.cli.remote;

import org.chancery.client.Signer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What kind of Document Signer to make. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SignerSpecification {
    @Option(names = "--facility", required = true, paramLabel = "NAME", description = "Whose documents it signs.")
    private String facility;

    @Option(names = "--algorithm", required = true, paramLabel = "NAME", description = "Such as ML-DSA-44.")
    private String algorithm;

    @Option(names = "--vault", required = true, paramLabel = "NAME", description = "Where the key is made.")
    private String vault;

    @Mixin
    private ClassicalVault classicalVault;

    @Option(names = "--limit", paramLabel = "N", description = "How many documents it may sign (default: 100000).")
    private @Nullable Long limit;

    @Mixin
    private SignerTerms terms;

    Signer.NewDocumentSigner signer() {
        return new Signer.NewDocumentSigner(
                facility,
                algorithm,
                vault,
                classicalVault.name,
                terms.line,
                terms.documentTypes,
                limit,
                terms.keyUsageDays,
                terms.documentYears);
    }
}

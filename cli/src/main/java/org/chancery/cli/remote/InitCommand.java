package org.chancery.cli.remote;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Sets up a new installation. */
@Command(
        name = "init",
        description = "Set up a new installation, once. Its token is the bootstrap secret that 'serve' printed.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class InitCommand implements Runnable {
    @Option(
            names = "--state",
            required = true,
            paramLabel = "CODE",
            description = "The issuing state's MRZ code, such as NLD.")
    private String state;

    @Option(
            names = "--organization",
            required = true,
            paramLabel = "NAME",
            description = "The issuer's name in certificates.")
    private String organization;

    @Option(
            names = "--purpose",
            required = true,
            paramLabel = "test|production",
            description = "Whether its documents are real.")
    private String purpose;

    @Option(
            names = "--roles",
            split = ",",
            paramLabel = "ROLE",
            description = "Any of csca, signer and pkd (default: all).")
    private @Nullable List<String> roles;

    @Option(
            names = "--contact",
            required = true,
            paramLabel = "ADDRESS",
            description = "The e-mail address or URL in certificates.")
    private String contact;

    @Option(
            names = "--crl-url",
            paramLabel = "URL",
            description = "Where the classical line's CRL will be published. Repeatable.")
    private List<String> classicalCrlUrls = new ArrayList<>();

    @Option(
            names = "--post-quantum-crl-url",
            paramLabel = "URL",
            description = "The same for the post-quantum line. Repeatable.")
    private List<String> postQuantumCrlUrls = new ArrayList<>();

    @Option(
            names = "--vault",
            required = true,
            paramLabel = "NAME",
            description =
                    "A NAME.vault file in the service's vault folder. Repeatable; the first holds the installation's own keys.")
    private List<String> vaults;

    @Option(
            names = "--officer",
            required = true,
            paramLabel = "NAME[=FILE]",
            description =
                    "A first officer, who types a password unless a file holds it. Two for a test, three for production.")
    private List<String> officers;

    @Option(names = "--csca", paramLabel = "ALGORITHM", description = "Also make the first CSCA key.")
    private @Nullable String csca;

    @Option(names = "--csca-vault", paramLabel = "NAME", description = "The vault for it (default: the first).")
    private @Nullable String cscaVault;

    @Mixin
    private CscaKeyOptions cscaOptions;

    @Mixin
    private PolicyOptions policy;

    @Mixin
    private NewOfficer newOfficer;

    @Mixin
    private PinOptions pins;

    @Mixin
    private Remote remote;

    @Override
    public void run() {
        if (csca == null && (cscaVault != null || cscaOptions.given())) {
            throw new IllegalArgumentException("The options of a CSCA key need --csca ALGORITHM");
        }
        if (purpose.equals("production") && newOfficer.savesToFiles()) {
            remote.output()
                    .note(
                            "Warning: whoever can read those files holds every officer's second factor. Hand each over, and erase it.");
        }
        ChanceryClient client = remote.connection().bootstrap();
        Csca.NewKey key =
                csca == null ? null : cscaOptions.key(csca, Objects.requireNonNullElse(cscaVault, vaults.getFirst()));
        Installation installation = client.initialize(new Installation.Setup(
                state,
                organization,
                purpose,
                roles,
                contact,
                classicalCrlUrls.isEmpty() && postQuantumCrlUrls.isEmpty()
                        ? null
                        : new Installation.CrlUrls(classicalCrlUrls, postQuantumCrlUrls),
                vaults,
                policy.change(),
                officers.stream().map(newOfficer::enrol).toList(),
                key,
                pins.read()));
        remote.done(
                installation,
                "Set up a %s installation for %s. Its officers sign in with 'chancery login'."
                        .formatted(installation.purpose(), installation.state()));
    }
}

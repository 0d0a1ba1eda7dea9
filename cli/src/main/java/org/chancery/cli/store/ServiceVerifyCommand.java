package org.chancery.cli.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Callable;
import org.chancery.cli.examine.Verification;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Trust;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.trust.Policy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code chancery trust verify}. */
@Command(name = "verify", description = "Run passive authentication on a document folder, against the PKD's store.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ServiceVerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The chip's files: EF.SOD.bin, DG1.bin and so on.")
    private Path folder;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = Verification.Time.class,
            description = "Judge as of then (default: now).")
    private @Nullable Instant at;

    @Option(
            names = "--require",
            paramLabel = "post-quantum",
            converter = Verification.Requirement.class,
            description = "Whatever is required of the document's country.")
    private Policy required = Policy.ANY_ALGORITHM;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        DocumentFiles files = DocumentFolder.read(folder);
        var document = new Trust.Presented(
                files.get(ElementaryFile.SOD),
                files.find(ElementaryFile.SOD2).orElse(null),
                files.dataGroups(),
                Map.of(),
                files.find(ElementaryFile.CARD_ACCESS).orElse(null),
                at,
                required.postQuantum());
        VerificationReport report =
                Answers.as(VerificationReport.class, remote.client().trust().verify(document));
        remote.output().result(report, () -> Verification.print(report, remote.output()));
        return report.valid() ? Exit.GOOD : Exit.INVALID;
    }
}

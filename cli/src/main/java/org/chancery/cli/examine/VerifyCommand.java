package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code chancery verify}. */
@Command(
        name = "verify",
        description = "Run passive authentication on a document folder.",
        customSynopsis = "chancery verify DIR --trust FILE... [--crl FILE...] [--at TIME] [--require post-quantum]%n"
                + "       [--post-quantum-from COUNTRY=DATE] [--deviations FILE...] [--json]")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The chip's files: EF.SOD.bin, DG1.bin and so on.")
    private Path folder;

    @Mixin
    private Verification verification;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        if (!verification.hasTrust()) {
            throw new IllegalArgumentException("verify needs --trust FILE..., the CSCAs to trust");
        }
        DocumentFiles files = DocumentFolder.read(folder);
        VerificationReport report = verification.prepare(output).check(files);
        output.result(report, () -> Verification.print(report, output));
        return report.valid() ? Exit.GOOD : Exit.INVALID;
    }
}

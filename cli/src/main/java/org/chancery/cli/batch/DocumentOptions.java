package org.chancery.cli.batch;

import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import org.chancery.client.BatchOptions;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.intake.Terms;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a batch's documents are made. */
final class DocumentOptions {
    @Option(
            names = "--chip",
            paramLabel = "CHIP",
            description = "generic, jmrtd-applet, or figures such as generic,capacity=80000,largest-file=32767"
                    + " (default: the facility's, or with no server generic).")
    private @Nullable String chip;

    @Option(
            names = "--access",
            paramLabel = "pace|bac|both",
            description = "What opens the chips (default: pace, where the chip has it).")
    private @Nullable String access;

    @Option(
            names = "--face-encoding",
            paramLabel = "19794-5|39794-5",
            description = "The portrait's encoding in DG2 (default: 19794-5 until the end of 2029).")
    private @Nullable String faceEncoding;

    @Option(names = "--lds", paramLabel = "1.7|1.8", description = "The LDS version (default: 1.8).")
    private @Nullable String lds;

    Terms terms(String state, LocalDate day, boolean specimens) {
        ChipCapacity capacity = chip == null ? ChipCapacity.GENERIC : ChipCapacity.parse(chip);
        return new Terms(
                state,
                day,
                capacity,
                access == null ? Terms.defaultAccess(capacity) : ChipAccess.named(access),
                Optional.ofNullable(faceEncoding).map(FaceEncoding::named),
                LdsVersion.named(Objects.requireNonNullElse(lds, "1.8")),
                specimens);
    }

    BatchOptions addedTo(BatchOptions options) {
        return options.chip(chip).access(access).faceEncoding(faceEncoding).lds(lds);
    }
}

package org.chancery.cli.terminal;

import java.util.Objects;
import org.chancery.icao.internal.analysis.Analysis;
import org.chancery.icao.internal.analysis.AnalysisFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How an analysis is asked for, of a file or of the service. */
public final class AnalysisOptions {
    @Option(
            names = "--year",
            paramLabel = "YEAR",
            description = "The year of the quantum exposure (default: " + Analysis.USUAL_YEAR + ").")
    private @Nullable Integer year;

    @Option(names = "--format", paramLabel = "FORMAT", description = "The analysis as a table (default), csv or svg.")
    private @Nullable String format;

    public boolean given() {
        return year != null || format != null;
    }

    public int year() {
        return Objects.requireNonNullElse(year, Analysis.USUAL_YEAR);
    }

    public AnalysisFormat format() {
        return format == null ? AnalysisFormat.TABLE : AnalysisFormat.named(format);
    }
}

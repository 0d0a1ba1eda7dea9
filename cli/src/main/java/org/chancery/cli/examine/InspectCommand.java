package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Gatherers;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.terminal.AnalysisOptions;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.inspect.FileCertificates;
import org.chancery.icao.inspect.Inspection;
import org.chancery.icao.internal.analysis.Analysis;
import org.chancery.icao.internal.analysis.AnalysisFormat;
import org.chancery.icao.internal.analysis.Survey;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code chancery inspect}. */
@Command(
        name = "inspect",
        description =
                "Explain a certificate, request, CRL, signed list, LDIF download or chip file, and check its signature.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class InspectCommand implements Callable<Integer> {
    private static final int MOST_LINES = 20;
    private static final int SHORT_VALUE = 3;
    private static final int SHORT_VALUES_A_LINE = 25;

    @Parameters(paramLabel = "FILE", description = "DER, BER, PEM or LDIF; its name does not matter.")
    private Path file;

    @Option(
            names = "--issuer",
            paramLabel = "FILE",
            description = "A certificate, master list or LDIF file that holds the key that signed it.")
    private List<Path> issuers = new ArrayList<>();

    @Mixin
    private AnalysisOptions analysisOptions;

    @Option(
            names = "--analysis",
            description = "Also count its certificates, and find their chains and quantum exposure.")
    private boolean analyse;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        Inspection inspection = Inspection.of(
                file, TrustFiles.certificates(issuers, output), in -> Progress.reading("Reading", file, in));
        if (analyse || analysisOptions.given()) {
            analyse(inspection);
        } else {
            output.result(json(inspection), () -> print(inspection));
        }
        return inspection.invalid() ? Exit.INVALID : Exit.GOOD;
    }

    private void analyse(Inspection inspection) throws IOException {
        var survey = new Survey(analysisOptions.year());
        AnalysisFormat format = analysisOptions.format();
        Step step = Progress.begin("Analysing", Step.UNKNOWN, "certificates");
        FileCertificates.each(file, certificate -> {
            survey.add(certificate);
            step.advance();
        });
        Analysis analysis = survey.analysis();
        Map<String, @Nullable Object> json = json(inspection);
        json.put("analysis", analysis);
        output.result(json, () -> {
            if (format == AnalysisFormat.TABLE) {
                print(inspection);
                output.line("");
            } else if (inspection.invalid()) {
                output.note("The file has faults or a wrong signature, which 'chancery inspect' shows.");
            }
            format.render(analysis, String.valueOf(file.getFileName())).lines().forEach(output::line);
        });
    }

    private static Map<String, @Nullable Object> json(Inspection inspection) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("kind", inspection.kind().toString());
        json.put("signatureValid", inspection.signature().valid().orElse(null));
        json.put("signature", inspection.signature().detail());
        json.put("faults", inspection.faults());
        inspection.facts().forEach(fact -> json.put(fact.name(), fact.value()));
        return json;
    }

    private void print(Inspection inspection) {
        var rows = new ArrayList<List<String>>();
        addRows(rows, "kind", inspection.kind().words());
        inspection.facts().forEach(fact -> addRows(rows, fact.name(), fact.value()));
        addRows(rows, "signature", inspection.signature().detail());
        addRows(rows, "faults", inspection.faults());
        output.table(rows);
    }

    private static void addRows(List<List<String>> rows, String name, Object value) {
        List<String> lines = value instanceof List<?> values
                ? lines(values.stream().map(String::valueOf).toList())
                : List.of(value.toString());
        for (int i = 0; i < Math.min(lines.size(), MOST_LINES); i++) {
            rows.add(List.of(i == 0 ? label(name) : "", lines.get(i)));
        }
        if (lines.size() > MOST_LINES) {
            rows.add(List.of("", "and " + (lines.size() - MOST_LINES) + " more, which --json shows"));
        }
    }

    /** Country codes and the like share lines. */
    private static List<String> lines(List<String> values) {
        if (values.stream().anyMatch(value -> value.length() > SHORT_VALUE)) {
            return values;
        }
        return values.stream()
                .gather(Gatherers.windowFixed(SHORT_VALUES_A_LINE))
                .map(line -> String.join(" ", line))
                .toList();
    }

    /** From {@code notAfter} to {@code Not after}. */
    private static String label(String name) {
        String words = name.replaceAll("(?=\\p{Upper})", " ").toLowerCase(Locale.ROOT);
        String spelt = words.replaceFirst("^mrz", "MRZ")
                .replaceFirst("^lds", "LDS")
                .replaceFirst("^crl", "CRL")
                .replaceFirst("^sha", "SHA-");
        return Character.toUpperCase(spelt.charAt(0)) + spelt.substring(1);
    }
}

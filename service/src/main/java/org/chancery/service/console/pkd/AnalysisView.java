package org.chancery.service.console.pkd;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.internal.analysis.Analysis;
import org.chancery.service.console.Chart;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;

/** The algorithms and the quantum exposure of the store or of one list. It is empty where the choice was refused. */
public record AnalysisView(Optional<Analysis> analysis, List<Option> subjects, String query) implements Screen {
    private static final int MOST_BARS = 10;

    public static Chart exposure(Analysis analysis) {
        return chart(
                "States with a valid classical CSCA key, by year",
                "States",
                analysis.exposure().statesByYear());
    }

    /** Those that have anything to show. */
    public static List<Chart> charts(Analysis analysis) {
        return Stream.of(
                        largest("Keys", analysis.keys()),
                        largest("Signature algorithms", analysis.signatureAlgorithms()),
                        countries(analysis),
                        largest("Lint findings", analysis.findings()),
                        largest("Hashes", analysis.hashes()),
                        largest("Roles", analysis.roles()))
                .filter(chart -> !chart.labels().isEmpty())
                .toList();
    }

    private static Chart countries(Analysis analysis) {
        List<Analysis.Country> first =
                analysis.countries().stream().limit(MOST_BARS).toList();
        return Chart.of(
                titled("Countries", analysis.countries().size()),
                first.stream().map(each -> country(each.country())).toList(),
                new Chart.Series(
                        "Self-signed",
                        first.stream().map(Analysis.Country::selfSigned).toList()),
                new Chart.Series(
                        "Links", first.stream().map(Analysis.Country::links).toList()),
                new Chart.Series(
                        "Signers", first.stream().map(Analysis.Country::signers).toList()));
    }

    /** An analysis keeps whatever a certificate gives as its country. */
    public static String country(String given) {
        return given.matches("[A-Z]{2}") ? Wording.country(given) : given;
    }

    private static Chart largest(String title, List<Analysis.Count> counts) {
        return chart(
                titled(title, counts.size()),
                "Certificates",
                counts.stream().limit(MOST_BARS).toList());
    }

    private static String titled(String title, int size) {
        return size <= MOST_BARS ? title : title + ", the first " + MOST_BARS + " of " + size;
    }

    private static Chart chart(String title, String unit, List<Analysis.Count> counts) {
        return Chart.of(
                title,
                counts.stream().map(Analysis.Count::name).toList(),
                new Chart.Series(
                        unit, counts.stream().map(Analysis.Count::count).toList()));
    }
}

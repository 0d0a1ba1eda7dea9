package org.chancery.icao.internal.analysis;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chancery.icao.x509.Certificate;

/** Finds the states whose classical CSCA keys are valid in a year. A key of an unknown algorithm counts as classical. */
final class Exposures {
    private static final int YEARS_BEFORE = 8;
    private static final int YEARS_AFTER = 8;

    private Exposures() {}

    static Analysis.Exposure in(int year, List<Certificate> cscas) {
        List<Analysis.Count> byYear = IntStream.rangeClosed(year - YEARS_BEFORE, year + YEARS_AFTER)
                .mapToObj(each -> new Analysis.Count(
                        String.valueOf(each), states(each, cscas).size()))
                .toList();
        return new Analysis.Exposure(year, states(year, cscas), byYear);
    }

    private static List<Analysis.ExposedState> states(int year, List<Certificate> cscas) {
        Map<String, List<Certificate>> valid = cscas.stream()
                .filter(csca -> yearOf(csca.validity().notBefore()) <= year
                        && year <= yearOf(csca.validity().notAfter()))
                .collect(groupingBy(Survey::countryOf, TreeMap::new, Collectors.toList()));
        return valid.entrySet().stream()
                .flatMap(state -> exposed(state.getKey(), state.getValue()).stream())
                .toList();
    }

    private static Optional<Analysis.ExposedState> exposed(String country, List<Certificate> valid) {
        List<Certificate> classical =
                valid.stream().filter(csca -> !csca.key().postQuantum()).toList();
        return classical.stream()
                .map(csca -> csca.validity().notAfter())
                .max(Comparator.naturalOrder())
                .map(until ->
                        new Analysis.ExposedState(country, keys(classical), until, keys(valid) - keys(classical)));
    }

    private static int keys(List<Certificate> certificates) {
        return certificates.stream()
                .map(Certificate::key)
                .collect(Collectors.toSet())
                .size();
    }

    static int yearOf(Instant time) {
        return time.atOffset(ZoneOffset.UTC).getYear();
    }
}

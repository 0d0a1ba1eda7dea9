package org.chancery.bench.algorithms;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.keys.Algorithms;

/** An algorithm that can be measured, and how to set it up in software. */
record Contender(String name, Kind kind, Supplier<Rig> inSoftware) {
    static List<Contender> all() {
        Stream<Contender> catalogue = Algorithms.all().stream()
                .map(algorithm ->
                        new Contender(algorithm.name(), Kind.CATALOGUE, () -> new SigningRig(algorithm, List.of())));
        Stream<Contender> stateful = StatefulScheme.all().stream()
                .map(scheme -> new Contender(scheme.name(), Kind.STATEFUL, () -> new StatefulRig(scheme)));
        Stream<Contender> kems =
                Kem.all().stream().map(kem -> new Contender(kem.name(), Kind.KEM, () -> new KemRig(kem)));
        return Stream.of(catalogue, stateful, kems).flatMap(each -> each).toList();
    }

    static Contender named(String name) {
        return all().stream()
                .filter(contender -> contender.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** In the catalogue's order. A filter is how a name starts, in any letter case, and {@code *} is any text. */
    static List<Contender> matching(List<String> filters) {
        List<Contender> all = all();
        for (String filter : filters) {
            if (filter.isBlank() || all.stream().noneMatch(contender -> contender.matches(filter))) {
                throw new IllegalArgumentException("No algorithm's name starts with '" + filter + "'. There are: "
                        + all.stream().map(Contender::name).collect(Collectors.joining(", ")));
            }
        }
        return all.stream()
                .filter(contender -> filters.isEmpty() || filters.stream().anyMatch(contender::matches))
                .toList();
    }

    private boolean matches(String filter) {
        String expression = Pattern.compile("\\*+")
                .splitAsStream(filter.strip())
                .map(Pattern::quote)
                .collect(Collectors.joining(".*"));
        return Pattern.compile(expression, Pattern.CASE_INSENSITIVE)
                .matcher(name)
                .lookingAt();
    }
}

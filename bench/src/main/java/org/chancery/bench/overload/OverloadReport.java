package org.chancery.bench.overload;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.bench.Measurement;

/**
 * What the service answered.
 *
 * @param calm the urgent signatures before the flood, with nothing else to do
 * @param signedMeanwhile how many of the batch's documents were signed during the flood
 */
public record OverloadReport(
        List<Refusal> refusals,
        Traffic calm,
        Traffic urgent,
        List<Traffic> others,
        int documents,
        int signedMeanwhile) {

    public record Refusal(String limit, String expected, String status, long millis) {}

    /** One kind of request. It is sound if every answer was one that such a request may get. */
    public record Traffic(
            String name,
            int clients,
            Map<String, Long> answers,
            boolean sound,
            double medianMillis,
            double longestMillis) {}

    /** Whether each limit held, and no answer was wrong or missing. No time is judged. */
    public boolean sound() {
        return refusals.stream().allMatch(refusal -> refusal.status().equals(refusal.expected()))
                && traffic().allMatch(Traffic::sound);
    }

    public Measurement measurement() {
        return new Measurement(
                OverloadBenchmark.NAME,
                urgent.medianMillis(),
                "ms for an urgent signature in the flood",
                calm.medianMillis(),
                "ms in the calm",
                urgent.medianMillis() / calm.medianMillis());
    }

    public List<List<String>> refusalTable() {
        Stream<List<String>> rows = refusals.stream()
                .map(refusal -> List.of(
                        refusal.limit(),
                        marked(refusal.status(), refusal.status().equals(refusal.expected())),
                        whole(refusal.millis())));
        return Stream.concat(Stream.of(List.of("Limit", "Answer", "ms")), rows).toList();
    }

    public List<List<String>> trafficTable() {
        Stream<List<String>> rows = traffic()
                .map(kind -> List.of(
                        kind.name(),
                        String.valueOf(kind.clients()),
                        marked(counts(kind), kind.sound()),
                        whole(Math.round(kind.medianMillis())),
                        whole(Math.round(kind.longestMillis()))));
        return Stream.concat(Stream.of(List.of("Requests", "Clients", "Answers", "Median ms", "Longest ms")), rows)
                .toList();
    }

    private Stream<Traffic> traffic() {
        return Stream.concat(Stream.of(calm, urgent), others.stream());
    }

    private static String counts(Traffic kind) {
        return kind.answers().entrySet().stream()
                .map(count -> count.getKey() + ": " + whole(count.getValue()))
                .collect(Collectors.joining("; "));
    }

    private static String marked(String answer, boolean right) {
        return right ? answer : answer + " (WRONG)";
    }

    private static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}

package org.chancery.bench.overload;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.chancery.bench.overload.Call.Answer;
import org.chancery.bench.overload.OverloadReport.Traffic;

/** Clients that each send one kind of request over and over, and heed no {@code Retry-After}. */
final class Crowd {
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final String name;
    private final int clients;
    private final Set<String> allowed;
    private final IntFunction<Answer> request;
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();

    /** The request is given the client's number. */
    Crowd(String name, int clients, Set<String> allowed, IntFunction<Answer> request) {
        this.name = name;
        this.clients = clients;
        this.allowed = allowed;
        this.request = request;
    }

    void start(Executor threads, Duration time) {
        long end = System.nanoTime() + time.toNanos();
        for (int client = 0; client < clients; client++) {
            int number = client;
            threads.execute(() -> repeat(number, end));
        }
    }

    Traffic traffic() {
        List<Double> millis = answers.stream()
                .map(answer -> answer.time().toNanos() / 1e6)
                .sorted()
                .toList();
        var counts =
                answers.stream().collect(Collectors.groupingBy(Answer::status, TreeMap::new, Collectors.counting()));
        return new Traffic(
                name,
                clients,
                counts,
                allowed.containsAll(counts.keySet()),
                millis.get(millis.size() / 2),
                millis.getLast());
    }

    private void repeat(int client, long end) {
        try {
            do {
                answers.add(request.apply(client));
                Thread.sleep(PAUSE);
            } while (System.nanoTime() - end < 0);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}

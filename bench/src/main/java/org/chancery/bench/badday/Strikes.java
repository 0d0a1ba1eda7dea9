package org.chancery.bench.badday;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Causes the faults. Each waits for a sign that it was felt, ends its own cause, and says what it did. Whatever else is
 * needed, the service must do itself.
 */
record Strikes(Site site, Clients clients, String token, RandomGenerator random) {
    // What the Helm chart's grace period leaves a replica.
    private static final Duration DRAIN = Duration.ofSeconds(50);
    private static final int SMALL_BATCH = 40;

    String strike(Fault fault, UUID batch) throws IOException, InterruptedException {
        return switch (fault) {
            case KILL_REPLICA -> kill(any(site.replicas()));
            case STOP_REPLICA -> stop(any(site.replicas()));
            case RESTART_DATABASE -> restartDatabase(any(List.of("INT", "QUIT", "KILL")));
            case CUT_CONNECTION -> cut(oneOrBoth(), any(List.of(Cut.values())));
            case DROP_SESSIONS -> dropSessions();
            case REMOVE_TOKEN -> removeToken();
            case WRONG_SIGNATURE -> spoil(any(List.of(1, 3, 20)));
            case FILL_DISK -> fillDisk();
            case STEP_CLOCK -> stepClock(oneOrBoth(), Duration.ofMinutes(random.nextInt(2, 48 * 60)));
            case REPEAT_REQUESTS -> repeat();
            case ABANDON_REQUESTS -> abandon(new Abandonment(any(site.replicas()), token), batch);
        };
    }

    private enum Cut {
        SILENT,
        ANSWERS_LOST,
        REFUSED
    }

    private static String kill(Replica replica) {
        replica.kill();
        return "SIGKILL to " + replica;
    }

    private static String stop(Replica replica) throws InterruptedException {
        long start = System.nanoTime();
        if (!replica.stop(DRAIN)) {
            throw new Patience.Exhausted(replica + " ends after SIGTERM, for which it has " + DRAIN.toSeconds() + " s");
        }
        return String.format(
                Locale.ROOT, "SIGTERM to %s, which ended in %.1f s", replica, (System.nanoTime() - start) / 1e9);
    }

    private String restartDatabase(String signal) throws IOException, InterruptedException {
        site.restartDatabase(signal);
        return "SIG" + signal + " to the postmaster";
    }

    private String cut(List<Replica> victims, Cut how) throws InterruptedException {
        int connections = victims.stream()
                .mapToInt(replica -> replica.wire().connections())
                .sum();
        for (Replica replica : victims) {
            switch (how) {
                case SILENT -> replica.wire().silence();
                case ANSWERS_LOST -> replica.wire().loseAnswers();
                case REFUSED -> replica.wire().refuse();
            }
        }
        // The longer cuts outlast a lease, so the other replica takes over chunks that this one is still signing.
        long seconds = hold(any(List.of(3, 8, 22)));
        victims.forEach(replica -> replica.wire().restore());
        return "%d connections of %s %s for %d s"
                .formatted(
                        connections,
                        named(victims),
                        how.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        seconds);
    }

    private String dropSessions() throws IOException, InterruptedException {
        long before = site.token().dropped();
        site.token().dropSessions();
        Patience.await(
                "both replicas lose their sessions",
                () -> site.token().dropped() >= before + site.replicas().size());
        return "both replicas' sessions and logins";
    }

    private String removeToken() throws IOException, InterruptedException {
        long before = site.token().refused();
        site.token().vanish();
        Patience.await("a call finds no token", () -> site.token().refused() > before);
        long seconds = hold(random.nextInt(2, 9));
        site.token().comeBack();
        return "away for %d s, and %d calls failed"
                .formatted(seconds, site.token().refused() - before);
    }

    private String spoil(int signatures) throws IOException, InterruptedException {
        site.token().spoil(signatures);
        Patience.await("the token is asked to sign", site.token()::hasSpoiledAll);
        return signatures + " in a row";
    }

    private String fillDisk() throws IOException, InterruptedException {
        long before = clients.setbacks();
        long megabytes = site.disk().fill() >> 20;
        // A batch needs room at once; single documents may fit into pages that are there.
        Order order = clients.order(SMALL_BATCH);
        var _ = clients.start(() -> clients.submit(order, 1));
        Patience.await("the full disk fails a request", () -> {
            site.disk().fill();
            return clients.setbacks() > before;
        });
        long seconds = hold(random.nextInt(3, 11));
        site.disk().clear();
        return "%d MB taken for %d s, and %d requests failed"
                .formatted(megabytes, seconds, clients.setbacks() - before);
    }

    /** The clocks stay wrong, so recovery cannot come from their being set right. */
    private static String stepClock(List<Replica> victims, Duration step) throws IOException, InterruptedException {
        for (Replica replica : victims) {
            Instant expected =
                    replica.ownTime().orElseGet(Instant::now).minus(step).plusSeconds(60);
            replica.stepClockBack(step);
            Patience.await(
                    replica + " shows the step",
                    () -> replica.ownTime().filter(expected::isAfter).isPresent());
        }
        return "%s back by %d min".formatted(named(victims), step.toMinutes());
    }

    private String repeat() throws IOException, InterruptedException {
        var sent = new ArrayList<Future<?>>();
        Order batch = clients.order(SMALL_BATCH);
        List<Order> documents = Stream.generate(() -> clients.order(1)).limit(5).toList();
        for (int replica : List.of(1, 2, 1, 2)) {
            sent.add(clients.start(() -> clients.submit(batch, replica)));
            documents.forEach(document -> sent.add(clients.start(() -> clients.sign(document, replica))));
        }
        Patience.await("the repeats are answered", () -> sent.stream().allMatch(Future::isDone));
        return "a batch and " + documents.size() + " documents, each 4 times at once, at both replicas";
    }

    private String abandon(Abandonment abandon, UUID batch) throws IOException, InterruptedException {
        int documents = 8;
        for (int count = 0; count < documents; count++) {
            Order order = clients.order(1);
            abandon.document(order, moment());
            clients.sign(order, any(site.replicas()).number());
        }
        for (double share : List.of(random.nextDouble(0.1, 0.9), 1.0)) {
            Order order = clients.order(SMALL_BATCH);
            abandon.batch(order, share, moment());
            clients.submit(order, any(site.replicas()).number());
        }
        abandon.results(batch, moment());
        return documents + " documents, half a batch, a whole one and a download; then sent again";
    }

    private Duration moment() {
        return Duration.ofMillis(random.nextInt(1, 60));
    }

    private static long hold(int seconds) throws InterruptedException {
        Thread.sleep(Duration.ofSeconds(seconds));
        return seconds;
    }

    private List<Replica> oneOrBoth() {
        return random.nextInt(3) == 0 ? site.replicas() : List.of(any(site.replicas()));
    }

    private static String named(List<Replica> victims) {
        return victims.size() == 1 ? victims.getFirst().toString() : "both replicas";
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

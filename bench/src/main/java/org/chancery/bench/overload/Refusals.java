package org.chancery.bench.overload;

import static org.chancery.bench.overload.Target.JSON;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.chancery.bench.overload.Call.Answer;
import org.chancery.bench.overload.OverloadReport.Refusal;

/** Goes past each limit once. */
final class Refusals {
    private static final Duration LONGEST_RUSH = Duration.ofSeconds(20);

    private final Target target;
    private final Executor threads;
    private final String token;

    Refusals(Target target, Executor threads) {
        this.target = target;
        this.threads = threads;
        this.token = target.newToken();
    }

    List<Refusal> ofSize() {
        Call sign = target.signature(token);
        Call list = target.call("GET /api/v1/batches").as(token);
        String manyHashes = "{\"hashes\":{" + hashes(110_000) + "}}";
        return List.of(
                refusal(
                        "A body over 16 MB, declared",
                        "413",
                        sign.with("Content-Length: 16777217").send()),
                refusal("A body without end", "413", sign.sendEndless(' ')),
                refusal(
                        "A stranger's body without end",
                        "413",
                        target.call("POST /api/v1/sessions").of(JSON).sendEndless(' ')),
                refusal(
                        "A console form without end",
                        "413",
                        target.call("POST /console/sign-in")
                                .of("application/x-www-form-urlencoded")
                                .sendEndless('a')),
                refusal("JSON nested 100,000 deep", "413", sign.send("{\"x\":" + "[".repeat(100_000))),
                refusal("JSON of over 200,000 tokens", "413", sign.send(manyHashes)),
                refusal(
                        "A text of over 65,536 characters",
                        "413",
                        sign.send("{\"digest\":\"" + "a".repeat(1 << 20) + "\"}")),
                refusal(
                        "Headers over 8 KB",
                        "400",
                        list.with("X-Long: " + "a".repeat(8 << 10)).send()),
                refusal(
                        "Over 100 headers",
                        "400",
                        list.with("X: a\r\n".repeat(100) + "X: a").send()),
                refusal(
                        "A page of 501",
                        "422",
                        target.call("GET /api/v1/batches?limit=501").as(token).send()),
                refusal(
                        "A batch's line over 16 MB",
                        "413",
                        target.upload(token, "").send("a".repeat(17 << 20))),
                refusal(
                        "A batch of 2,000,001 rows",
                        "413",
                        target.upload(token, "").send("\n".repeat(2_000_001))));
    }

    List<Refusal> ofNumber() {
        Call stalled = target.upload(target.newToken(), "").with("Content-Length: 1000");
        List<CompletableFuture<Answer>> crowd = Stream.generate(() -> later(() -> stalled.send(Refusals::abandon)))
                .limit(70)
                .toList();
        List<Answer> answers = crowd.stream().map(CompletableFuture::join).toList();
        return List.of(
                slowest("One credential's 65th upload at once", "429", answers),
                slowest("An upload that finds no place", "503", answers),
                refusal("Over 100 uploads a second", "429", tooFast()));
    }

    /** These take their time, so they run beside the others. */
    List<CompletableFuture<Refusal>> ofTime() {
        Call slow = target.signature(target.newToken()).with("Content-Length: 1000");
        return List.of(
                later(() -> refusal(
                        "Headers at a byte a second",
                        Call.CLOSED,
                        target.call("GET /health/live").with("X: a").sendWithinHeaders(Refusals::drip))),
                later(() -> refusal("A body at a byte a second", "408", slow.send(Refusals::drip))),
                later(() -> refusal("A body that never comes", "408", slow.send())));
    }

    /** Each is refused for its query, which costs the least, until one is refused for the rate. */
    private Answer tooFast() {
        Call wrong = target.upload(target.newToken(), "?priority=none");
        long start = System.nanoTime();
        Supplier<Answer> rush = () -> {
            Answer answer;
            do {
                answer = wrong.send("");
            } while (answer.status().equals("422") && System.nanoTime() - start < LONGEST_RUSH.toNanos());
            return answer;
        };
        List<CompletableFuture<Answer>> senders =
                Stream.generate(() -> later(rush)).limit(4).toList();
        return senders.stream().map(CompletableFuture::join).toList().getFirst();
    }

    private <T> CompletableFuture<T> later(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    private static String hashes(int count) {
        var members = new StringBuilder("\"0\":\"\"");
        for (int number = 1; number < count; number++) {
            members.append(",\"").append(number).append("\":\"\"");
        }
        return members.toString();
    }

    private static void drip(OutputStream out) throws IOException, InterruptedException {
        while (true) {
            Thread.sleep(Duration.ofSeconds(1));
            out.write(' ');
        }
    }

    /** Holds its place for longer than the others wait for one. */
    private static void abandon(OutputStream out) throws IOException, InterruptedException {
        Thread.sleep(Duration.ofSeconds(5));
        out.close();
    }

    private static Refusal slowest(String limit, String expected, List<Answer> answers) {
        Answer shown = answers.stream()
                .filter(answer -> answer.status().equals(expected))
                .max(Comparator.comparing(Answer::time))
                .orElse(answers.getLast());
        return refusal(limit, expected, shown);
    }

    private static Refusal refusal(String limit, String expected, Answer answer) {
        return new Refusal(limit, expected, answer.status(), answer.time().toMillis());
    }
}

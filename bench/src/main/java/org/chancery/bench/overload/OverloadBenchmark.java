package org.chancery.bench.overload;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.chancery.bench.overload.Target.JSON;
import static org.chancery.bench.overload.Target.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.chancery.bench.ServiceProcess;
import org.chancery.bench.SigningOffice;
import org.chancery.bench.overload.OverloadReport.Refusal;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.keys.Algorithms;

/** Goes past each limit, then floods a service that is signing a batch, while one caller wants single signatures. */
public final class OverloadBenchmark {
    public static final String NAME = "overload";

    private static final Duration CALM = Duration.ofSeconds(3);
    private static final Duration FLOOD = Duration.ofSeconds(20);
    private static final Set<String> SERVED = Set.of("200");
    private static final Set<String> SERVED_OR_PUT_OFF = Set.of("200", "429", "503");

    private final Target target;

    private OverloadBenchmark(Target target) {
        this.target = target;
    }

    public static OverloadReport run(Path data, Path vaults, int documents, Consumer<String> progress)
            throws IOException, InterruptedException {
        try (var service = new ServiceProcess(data, vaults, Map.of())) {
            var office = new SigningOffice(
                    ChanceryClient.of(service.url()),
                    service.bootstrapSecret(),
                    Algorithms.named("ML-DSA-87"),
                    List.of("post-quantum"));
            office.certify(Algorithms.named("ML-DSA-44"));
            return new OverloadBenchmark(new Target(service.url(), office.officer())).run(documents, progress);
        }
    }

    private OverloadReport run(int documents, Consumer<String> progress) {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            progress.accept("Going past each limit");
            var limits = new Refusals(target, threads);
            List<CompletableFuture<Refusal>> slow = limits.ofTime();
            var refusals = new ArrayList<>(limits.ofSize());
            refusals.addAll(limits.ofNumber());
            // The JVM compiles meanwhile.
            play(List.of(signatures("Warming up", 16, SERVED)), CALM);
            Crowd calm = signatures("Urgent signatures, in the calm", 1, SERVED);
            play(List.of(calm), CALM);
            slow.forEach(refusal -> refusals.add(refusal.join()));

            progress.accept("Flooding for " + FLOOD.toSeconds() + " seconds, during a batch of " + documents);
            Crowd urgent = signatures("Urgent signatures", 1, SERVED);
            List<Crowd> others = flood();
            Batches batches = target.officer().as(target.newToken()).batches();
            var rows = new ByteArrayInputStream(Target.documents(documents).getBytes(US_ASCII));
            UUID batch = batches.intake()
                    .submit(BatchFormat.HASHES, rows, BatchOptions.DEFAULTS)
                    .id();
            int before = batches.get(batch).signed();
            play(Stream.concat(others.stream(), Stream.of(urgent)).toList(), FLOOD);
            int signed = batches.get(batch).signed() - before;
            return new OverloadReport(
                    refusals,
                    calm.traffic(),
                    urgent.traffic(),
                    others.stream().map(Crowd::traffic).toList(),
                    documents,
                    signed);
        }
    }

    private List<Crowd> flood() {
        List<String> readers = Stream.generate(target::newToken).limit(3).toList();
        Call check = target.call("POST /api/v1/batch-checks?format=hashes")
                .as(target.newToken())
                .of(Target.LINES);
        Call large = target.signature(target.newToken());
        byte[] largest = ("{\"hashes\":{\"1\":\"" + "A".repeat((16 << 20) - 64) + "\"}}").getBytes(US_ASCII);
        Call signIn = target.call("POST /api/v1/sessions").of(JSON);
        return List.of(
                new Crowd(
                        "Readiness probes",
                        1,
                        SERVED,
                        _ -> target.call("GET /health/ready").send()),
                signatures("Signatures, on one credential", 100, SERVED_OR_PUT_OFF),
                new Crowd(
                        "Lists, on three credentials",
                        240,
                        SERVED_OR_PUT_OFF,
                        client -> target.call("GET /api/v1/batches")
                                .as(readers.get(client % 3))
                                .send()),
                new Crowd("Batches of 1,000 to check", 20, SERVED_OR_PUT_OFF, _ -> check.send(Target.documents(1000))),
                new Crowd("Bodies of 16 MB", 12, Set.of("422", "503"), _ -> large.send(largest)),
                new Crowd(
                        "Sign-ins with a guess",
                        30,
                        Set.of("401", "503"),
                        _ -> signIn.send("{\"name\":\"nobody\",\"password\":\"a guess\"}")),
                new Crowd(
                        "Signatures with false tokens",
                        50,
                        Set.of("401", "503"),
                        _ -> target.signature("chancery_token_" + UUID.randomUUID())
                                .send(document())));
    }

    private Crowd signatures(String name, int clients, Set<String> allowed) {
        Call sign = target.signature(target.newToken());
        return new Crowd(name, clients, allowed, _ -> sign.send(document()));
    }

    /** Returns when the last has its answer. */
    private static void play(List<Crowd> crowds, Duration time) {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            crowds.forEach(crowd -> crowd.start(threads, time));
        }
    }
}

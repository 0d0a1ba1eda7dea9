package org.chancery.bench.badday;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.client.ProblemException;
import org.chancery.client.UnreachableException;

/** The facility's software: it sends batches and single documents, and tries the other replica when one fails it. */
final class Clients implements AutoCloseable {
    // A signer that is spent while its successor cannot be made is a conflict, and passes as the others do.
    private static final Set<Integer> TRY_AGAIN = Set.of(409, 429, 503);
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final List<ChanceryClient> replicas;
    private final Receipts receipts;
    private final ExecutorService threads =
            Executors.newThreadPerTaskExecutor(Thread.ofPlatform().daemon().factory());
    private final List<Future<?>> running = new CopyOnWriteArrayList<>();
    private final AtomicInteger numbers = new AtomicInteger(1);
    private final AtomicLong setbacks = new AtomicLong();
    private volatile boolean atTheCounter = true;

    Clients(List<Replica> site, String token, Receipts receipts) {
        this.replicas = site.stream()
                .map(replica -> ChanceryClient.of(replica.url()).as(token))
                .toList();
        this.receipts = receipts;
    }

    Order order(int documents) {
        return new Order(numbers.getAndAdd(documents), documents);
    }

    /** How many requests were refused, or got no answer. */
    long setbacks() {
        return setbacks.get();
    }

    /** Signs single documents at each replica, one after another, until {@link #finish}. */
    void openCounters() {
        for (int number = 1; number <= replicas.size(); number++) {
            int replica = number;
            var _ = start(() -> {
                while (atTheCounter) {
                    sign(order(1), replica);
                    Thread.sleep(PAUSE);
                }
            });
        }
    }

    /** Whether this very replica signs a new document. One that it leaves in doubt is sent again elsewhere. */
    boolean signs(Replica replica) {
        Order order = order(1);
        boolean signed =
                attempt(replica.number(), client -> signOnce(client, order)).isPresent();
        if (!signed) {
            var _ = start(() -> sign(order, replica.number()));
        }
        return signed;
    }

    void sign(Order order, int firstReplica) throws InterruptedException {
        insist(firstReplica, client -> signOnce(client, order));
    }

    /** Returns once the batch is acknowledged. Its results are fetched meanwhile. */
    UUID submit(Order order, int firstReplica) throws InterruptedException {
        byte[] body = order.body();
        UUID id = insist(
                        firstReplica,
                        client -> client.withIdempotencyKey(order.key())
                                .batches()
                                .intake()
                                .submit(BatchFormat.HASHES, new ByteArrayInputStream(body), BatchOptions.DEFAULTS))
                .id();
        receipts.add(new Receipts.Accepted(order.key(), id, order.documents()));
        var _ = start(() -> fetch(order, id, firstReplica));
        return id;
    }

    Batches.Batch batch(UUID id) throws InterruptedException {
        return insist(1, client -> client.batches().get(id));
    }

    interface Work {
        void run() throws InterruptedException;
    }

    Future<?> start(Work work) {
        Future<?> future = threads.submit(() -> {
            work.run();
            return true;
        });
        running.add(future);
        return future;
    }

    /** Closes the counters, and tells whether every request has had its answer and every batch its results. */
    boolean finish() {
        atTheCounter = false;
        for (Future<?> work : running) {
            if (work.state() == Future.State.FAILED) {
                throw new IllegalStateException("A client failed: " + work.exceptionNow(), work.exceptionNow());
            }
        }
        return running.stream().allMatch(Future::isDone);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void fetch(Order order, UUID batch, int firstReplica) throws InterruptedException {
        var position = new AtomicInteger();
        for (int replica = firstReplica; position.get() < order.documents(); replica++) {
            var _ = attempt(
                    replica,
                    client -> client.batches().results(batch, position.get(), false, result -> {
                        receipts.add(new Receipts.Signed(
                                order.number(position.incrementAndGet()),
                                result.document().sod()));
                    }));
            Thread.sleep(PAUSE);
        }
    }

    private Documents.Signed signOnce(ChanceryClient client, Order order) {
        Documents.Signed signed = client.documents().sign(order.document(1));
        receipts.add(new Receipts.Signed(order.number(1), signed.sod()));
        return signed;
    }

    private <T> T insist(int firstReplica, Function<ChanceryClient, T> request) throws InterruptedException {
        long start = System.nanoTime();
        for (int replica = firstReplica; System.nanoTime() - start < Patience.LONGEST.toNanos(); replica++) {
            Optional<T> answer = attempt(replica, request);
            if (answer.isPresent()) {
                return answer.get();
            }
            Thread.sleep(PAUSE);
        }
        throw new Patience.Exhausted("either replica serves a request");
    }

    private <T> Optional<T> attempt(int replica, Function<ChanceryClient, T> request) {
        try {
            return Optional.of(request.apply(replicas.get((replica - 1) % replicas.size())));
        } catch (ProblemException refusal) {
            if (!TRY_AGAIN.contains(refusal.status())) {
                receipts.failed(refusal.status() + " " + refusal.detail());
            }
        } catch (UnreachableException away) {
            // Whether it was done is unknown, which is what repeats are for.
        }
        setbacks.incrementAndGet();
        return Optional.empty();
    }
}

package org.chancery.bench.badday;

import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** What the clients were told. */
final class Receipts {
    private final Queue<Signed> signed = new ConcurrentLinkedQueue<>();
    private final Queue<Accepted> accepted = new ConcurrentLinkedQueue<>();
    private final Queue<String> failures = new ConcurrentLinkedQueue<>();

    /** An EF.SOD that was released for the document of this number. */
    record Signed(String number, byte[] sod) {}

    /** A batch that was acknowledged under this idempotency key. */
    record Accepted(String key, UUID batch, int documents) {}

    /** A failure is an answer that neither serves the request nor invites another try. */
    record Fresh(List<Signed> signed, List<Accepted> accepted, List<String> failures) {}

    void add(Signed document) {
        signed.add(document);
    }

    void add(Accepted batch) {
        accepted.add(batch);
    }

    void failed(String answer) {
        failures.add(answer);
    }

    /** Those since the last call. */
    Fresh fresh() {
        return new Fresh(take(signed), take(accepted), take(failures));
    }

    private static <T> List<T> take(Queue<T> queue) {
        return IntStream.range(0, queue.size()).mapToObj(_ -> queue.remove()).toList();
    }
}

package org.chancery.bench;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.chancery.keys.SigningKey;

/** A token's own rate: nothing but signing, on every core. */
final class RawSigning {
    // As long as an EF.SOD's signed attributes.
    private static final int MESSAGE_BYTES = 110;

    private RawSigning() {}

    static double perSecond(SigningKey key, int signatures) {
        var left = new AtomicInteger(signatures);
        long start = System.nanoTime();
        try (ExecutorService threads = Executors.newThreadPerTaskExecutor(Thread::new)) {
            IntStream.range(0, Runtime.getRuntime().availableProcessors())
                    .mapToObj(_ -> CompletableFuture.runAsync(() -> signWhileAnyLeft(key, left), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        return signatures * 1e9 / (System.nanoTime() - start);
    }

    private static void signWhileAnyLeft(SigningKey key, AtomicInteger left) {
        ByteBuffer message = ByteBuffer.allocate(MESSAGE_BYTES);
        for (int number = left.getAndDecrement(); number > 0; number = left.getAndDecrement()) {
            key.sign(message.putInt(0, number).array());
        }
    }
}

package org.chancery.agent;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.client.ChanceryClient;
import org.chancery.icao.x509.Certificate;

/**
 * Writes a facility's documents to chips, with a thread for each encoder. No chip is written before the service has
 * recorded the attempt, and none is locked before it has been read back and authenticated.
 *
 * <p>An error that is not one chip's fault stops every encoder after the chip in hand, and is then thrown.
 */
public final class Agent {
    private final ChanceryClient client;
    private final List<Encoder> encoders;
    private final List<Certificate> anchors;
    private final CountDownLatch stopRequested = new CountDownLatch(1);

    /** How many chips a run finished. */
    public record Tally(int encoded, int spoiled) {}

    /** With no anchors given, read-back is authenticated against the service's. CRLs always come from the service. */
    public Agent(ChanceryClient client, List<Encoder> encoders, List<Certificate> anchors) {
        if (encoders.isEmpty()) {
            throw new IllegalArgumentException("An agent needs at least one encoder");
        }
        this.client = client;
        this.encoders = List.copyOf(encoders);
        this.anchors = List.copyOf(anchors);
    }

    /** An agent with so many virtual encoders, which trusts the service's anchors. */
    public static Agent virtual(ChanceryClient client, int encoders) {
        return new Agent(client, VirtualEncoder.several(encoders), List.of());
    }

    /** Works until the service has nothing more to offer. */
    public Tally runOnce(Listener listener) {
        return run(listener, Station.WhenIdle.STOP);
    }

    /** Works, and waits for more work, until {@link #stop}. */
    public Tally runUntilStopped(Listener listener) {
        return run(listener, Station.WhenIdle.POLL);
    }

    /** Lets each encoder finish and report the chip in hand, and take no other. Returns at once. */
    public void stop() {
        stopRequested.countDown();
    }

    private Tally run(Listener listener, Station.WhenIdle whenIdle) {
        if (client.installation().production() && encoders.stream().anyMatch(Encoder::virtual)) {
            throw new IllegalStateException("This is a production installation, and virtual chips would be recorded as"
                    + " real documents. The virtual encoder works only with a test installation.");
        }
        var shift = new Shift(listener, stopRequested);
        var office = new Office(client, shift);
        var trust = new Trust(anchors);
        List<Thread> threads = encoders.stream()
                .map(encoder -> Thread.ofPlatform()
                        .name("encoder " + encoder.name())
                        .uncaughtExceptionHandler((_, failure) -> shift.fail(failure))
                        .start(new Station(encoder, office, trust, shift, whenIdle)))
                .toList();
        awaitAll(threads);
        return shift.tally();
    }

    /** An interrupt is taken as a request to stop: a chip is never dropped half written. */
    private void awaitAll(List<Thread> threads) {
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    stop();
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

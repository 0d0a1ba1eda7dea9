package org.chancery.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.journal.Journal;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.client.Agents;
import org.chancery.client.ChanceryClient;
import org.chancery.icao.x509.Certificate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a facility's documents to chips, with a thread for each encoder. No chip is written before the service has
 * recorded the attempt, and none that the agent drives is locked before it has been read back and authenticated.
 *
 * <p>An encoder that fails stops alone. When all have, or on an error that is no encoder's, the others finish the chip
 * in hand and the error is thrown.
 */
public final class Agent {
    private final ChanceryClient client;
    private final Setup setup;
    private final CountDownLatch stopRequested = new CountDownLatch(1);
    private boolean interrupted;

    /**
     * What an agent works with. Whoever opened these things closes them.
     *
     * @param name by default that of its token
     * @param anchors if there are any, they replace the service's. CRLs always come from the service
     */
    public record Setup(
            @Nullable String name,
            List<Encoder> encoders,
            List<Machine> machines,
            List<Certificate> anchors,
            Journal journal) {

        public Setup {
            if (encoders.isEmpty() && machines.isEmpty()) {
                throw new IllegalArgumentException("An agent needs at least one encoder");
            }
        }
    }

    /**
     * What a run did.
     *
     * @param passedOver chips that were not blank or would not open, and were left untouched
     * @param refused documents that were fit for no chip
     * @param unreported outcomes that are still only in the journal
     * @param stoppedEncoders why, by their names
     */
    public record Tally(
            int encoded,
            int unverified,
            int spoiled,
            int inDoubt,
            int passedOver,
            int refused,
            int unreported,
            Map<String, String> stoppedEncoders) {}

    public Agent(ChanceryClient client, Setup setup) {
        this.client = client;
        this.setup = setup;
    }

    /** An agent with so many encoders whose chips are in memory, which trusts the service's anchors. */
    public static Agent virtual(ChanceryClient client, int encoders) {
        return new Agent(
                client, new Setup(null, VirtualEncoder.several(encoders), List.of(), List.of(), Journal.none()));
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
        var shift = new Shift(listener, stopRequested);
        var outbox = new Outbox(client.encoding(), setup.journal(), shift);
        var lateResults = new LateResults(setup.machines(), outbox, shift);
        // First, so that their personal data goes even if the service does not answer.
        lateResults.collect();
        List<Head> heads = heads(shift);
        // Before the enrolment, which puts in doubt whatever is still open.
        outbox.deliverAll();
        var office = new Office(client, enrol(heads, shift), shift);
        var trust = new Trust(setup.anchors());
        try (var pulse = new Pulse(office, outbox, lateResults, shift)) {
            pulse.start();
            work(
                    heads.stream()
                            .map(head -> new Station(head, office, outbox, trust, shift, whenIdle))
                            .toList(),
                    shift);
        } finally {
            // Only now, or the last outcomes could not be delivered.
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        int unreported = outbox.chips().size();
        if (unreported > 0) {
            shift.warn("Outcomes that the service does not have yet: " + unreported
                    + ". They are sent at the next start.");
        }
        return shift.tally(unreported);
    }

    private List<Head> heads(Shift shift) {
        boolean production = client.installation().production();
        if (production && setup.encoders().stream().anyMatch(Encoder::virtual)) {
            throw new IllegalStateException("This is a production installation, and virtual chips would be recorded as"
                    + " real documents. The virtual encoder works only with a test installation.");
        }
        var heads = new ArrayList<Head>();
        setup.encoders().forEach(encoder -> heads.add(new EncoderHead(encoder, shift, production)));
        for (Machine machine : setup.machines()) {
            IntStream.rangeClosed(1, machine.heads())
                    .forEach(number -> heads.add(new MachineHead(machine, number, shift)));
        }
        return heads;
    }

    private UUID enrol(List<Head> heads, Shift shift) {
        List<Agents.NewEncoder> encoders = heads.stream().map(Head::description).toList();
        Agents.Enrolled enrolled =
                client.encoding().agents().enrol(setup.journal().id(), setup.name(), encoders);
        shift.note("Enrolled as %s at %s, with %s."
                .formatted(
                        enrolled.name(),
                        enrolled.facility(),
                        encoders.stream().map(Agents.NewEncoder::name).collect(Collectors.joining(", "))));
        for (String profile : enrolled.waitingProfiles()) {
            if (encoders.stream()
                    .noneMatch(encoder -> encoder.profile() == null || profile.equals(encoder.profile()))) {
                shift.warn("Documents for the chip profile " + profile + " are waiting, and no encoder here has it.");
            }
        }
        return enrolled.id();
    }

    /** An encoder that stops gives its document back, so those that had found nothing left look once more. */
    private void work(List<Station> stations, Shift shift) {
        List<Station> working = stations;
        int before;
        do {
            before = working.size();
            awaitAll(working.stream().map(station -> start(station, shift)).toList());
            Set<String> stopped = shift.faults().keySet();
            working = stations.stream()
                    .filter(station -> !stopped.contains(station.name()))
                    .toList();
        } while (working.size() < before && !working.isEmpty());
        if (working.isEmpty()) {
            Map.Entry<String, String> fault = shift.faults().firstEntry();
            shift.fail(new IllegalStateException(
                    "No encoder is left. " + fault.getKey() + " stopped: " + fault.getValue()));
        }
    }

    private static Thread start(Station station, Shift shift) {
        return Thread.ofPlatform()
                .name("encoder " + station.name())
                .uncaughtExceptionHandler((_, failure) -> shift.fail(failure))
                .start(station);
    }

    /** An interrupt is taken as a request to stop: a chip is never dropped half written. */
    private void awaitAll(List<Thread> threads) {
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
    }
}

package org.chancery.agent;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.chancery.agent.chip.ChipException;
import org.chancery.client.Encoding.Chip;
import org.chancery.client.Encoding.Lease;
import org.jspecify.annotations.Nullable;

/** One head's round: claim a document, record the attempt, have the chip written, journal the outcome, and report. */
final class Station implements Runnable {
    /** A broken antenna would otherwise spoil every booklet in the building. */
    static final int MOST_FAILURES_IN_A_ROW = 5;

    private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

    enum WhenIdle {
        STOP,
        POLL
    }

    private final Head head;
    private final String name;
    private final Office office;
    private final Outbox outbox;
    private final Trust trust;
    private final Shift shift;
    private final WhenIdle whenIdle;
    private int lostInARow;
    private int refusedInARow;

    Station(Head head, Office office, Outbox outbox, Trust trust, Shift shift, WhenIdle whenIdle) {
        this.head = head;
        this.name = head.description().name();
        this.office = office;
        this.outbox = outbox;
        this.trust = trust;
        this.shift = shift;
        this.whenIdle = whenIdle;
    }

    String name() {
        return name;
    }

    @Override
    public void run() {
        try {
            while (!shift.isOver()) {
                if (!takeOne()) {
                    if (whenIdle == WhenIdle.STOP) {
                        return;
                    }
                    shift.rest(POLL_INTERVAL);
                }
            }
        } catch (Head.Broken broken) {
            shift.lose(name, String.valueOf(broken.getMessage()));
        }
    }

    /** Whether there was a document. */
    private boolean takeOne() {
        try {
            Optional<Lease> lease = office.claim(head.description().profile());
            lease.ifPresent(this::encode);
            return lease.isPresent();
        } catch (RuntimeException failure) {
            // No call is waited for with a chip half written, so a polling agent can outwait any outage.
            if (Office.mayPass(failure) && (whenIdle == WhenIdle.POLL || shift.isOver())) {
                return false;
            }
            throw failure;
        }
    }

    private void encode(Lease lease) {
        Optional<Head.Blank> blank = prepare(lease);
        if (blank.isEmpty()) {
            return;
        }
        // A booklet whose lease is lost is not kept for the next document, since it may bear this one's number.
        Optional<Chip> attempt = office.begin(lease, name, blank.get().serial());
        if (attempt.isPresent()) {
            write(blank.get(), attempt.get());
        }
    }

    /** Whatever can fail without a chip being touched comes before the attempt is recorded. */
    private Optional<Head.Blank> prepare(Lease lease) {
        Optional<Head.Blank> blank;
        try {
            blank = head.prepare(Job.of(lease, trust.authenticator(office.trust())));
        } catch (ChipException objection) {
            refuse(lease, String.valueOf(objection.getMessage()));
            return Optional.empty();
        } catch (RuntimeException failure) {
            office.release(lease);
            throw failure;
        }
        refusedInARow = 0;
        if (blank.isEmpty()) {
            office.release(lease);
        }
        return blank;
    }

    private void refuse(Lease lease, String objection) {
        office.refuse(lease, objection);
        shift.refuse(lease.documentNumber(), objection);
        if (++refusedInARow == MOST_FAILURES_IN_A_ROW) {
            throw new Head.Broken("it refused %d documents in a row. The last: %s".formatted(refusedInARow, objection));
        }
    }

    private void write(Head.Blank blank, Chip chip) {
        var reason = new AtomicReference<@Nullable String>();
        shift.inHand().add(chip.id());
        try {
            blank.write(chip.id(), (result, serial) -> {
                outbox.put(chip.id(), result.outcome().withSerial(serial));
                shift.count(chip.documentNumber(), result);
                reason.set(result.outcome().reason());
            });
        } finally {
            shift.inHand().remove(chip.id());
            Office.once(() -> outbox.deliver(chip.id()));
        }
        lostInARow = reason.get() == null ? 0 : lostInARow + 1;
        if (lostInARow == MOST_FAILURES_IN_A_ROW) {
            throw new Head.Broken("it lost %d chips in a row. The last: %s".formatted(lostInARow, reason.get()));
        }
    }
}

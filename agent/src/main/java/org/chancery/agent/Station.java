package org.chancery.agent;

import java.time.Duration;
import java.util.Optional;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.Encoder;
import org.chancery.client.Encoding.Chip;
import org.chancery.client.Encoding.Lease;
import org.jspecify.annotations.Nullable;

/** One encoder's round: claim a document, record the attempt, personalize the chip, and report. */
final class Station implements Runnable {
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

    // A wrong trust file or a broken antenna would otherwise spoil every booklet in the building.
    private static final int MOST_SPOILED_IN_A_ROW = 5;

    enum WhenIdle {
        STOP,
        POLL
    }

    private final Encoder encoder;
    private final Office office;
    private final Trust trust;
    private final Shift shift;
    private final WhenIdle whenIdle;
    private @Nullable ChipChannel unusedChip;
    private int spoiledInARow;

    Station(Encoder encoder, Office office, Trust trust, Shift shift, WhenIdle whenIdle) {
        this.encoder = encoder;
        this.office = office;
        this.trust = trust;
        this.shift = shift;
        this.whenIdle = whenIdle;
    }

    @Override
    public void run() {
        while (!shift.isOver()) {
            Optional<Lease> lease = claim();
            if (lease.isPresent()) {
                encode(lease.get());
            } else if (whenIdle == WhenIdle.POLL) {
                shift.rest(POLL_INTERVAL);
            } else {
                return;
            }
        }
    }

    private Optional<Lease> claim() {
        try {
            return office.claim();
        } catch (RuntimeException failure) {
            // With no chip in hand, a polling agent can outwait an outage of any length.
            if (whenIdle == WhenIdle.POLL && Office.mayPass(failure)) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private void encode(Lease lease) {
        // Whatever can fail without a chip being touched comes before the attempt is recorded.
        Personalization.Authenticator authenticator = trust.authenticator(office.trust());
        ChipChannel chip = unusedChip == null ? encoder.nextChip(POLL_INTERVAL).orElseThrow() : unusedChip;
        Optional<Chip> attempt = office.begin(lease, encoder.name());
        unusedChip = attempt.isEmpty() ? chip : null;
        if (attempt.isPresent()) {
            Personalization.Result result = new Personalization(chip, encoder.profile(), authenticator).of(lease);
            office.report(attempt.get(), result.outcome());
            shift.count(lease.documentNumber(), result);
            stopIfAlwaysSpoiling(result);
        }
    }

    private void stopIfAlwaysSpoiling(Personalization.Result result) {
        if (!(result instanceof Personalization.Spoiled(String reason))) {
            spoiledInARow = 0;
        } else if (++spoiledInARow == MOST_SPOILED_IN_A_ROW) {
            throw new IllegalStateException("Stopped, because encoder %s spoiled %d chips in a row. The last: %s"
                    .formatted(encoder.name(), spoiledInARow, reason));
        }
    }
}

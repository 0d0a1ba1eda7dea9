package org.chancery.agent;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Encoder;
import org.chancery.client.Agents;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;

/** All that is done to one chip: write, read back, compare, authenticate, and only then lock and check the lock. */
final class EncoderHead implements Head {
    private static final Duration GLANCE = Duration.ofSeconds(1);

    // Well within a lease. After that the service is asked anew, and may have something more urgent.
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private final Encoder encoder;
    private final Shift shift;
    private final boolean production;
    private int unusableInARow;

    EncoderHead(Encoder encoder, Shift shift, boolean production) {
        this.encoder = encoder;
        this.shift = shift;
        this.production = production;
    }

    @Override
    public Agents.NewEncoder description() {
        return new Agents.NewEncoder(
                encoder.name(),
                encoder.virtual() ? "virtual" : "reader",
                encoder.profile().name());
    }

    @Override
    public Optional<Blank> prepare(Job job) {
        encoder.profile().check(job.files(), job.keys());
        long start = System.nanoTime();
        boolean asked = false;
        while (!shift.isOver() && System.nanoTime() - start < LONGEST_WAIT.toNanos()) {
            Optional<ChipChannel> chip = nextChip();
            if (chip.isPresent() && isUsable(chip.get())) {
                return Optional.of(new Personalization(chip.get(), job));
            }
            if (chip.isEmpty() && !asked) {
                shift.note(encoder.name() + " waits for the booklet of "
                        + job.lease().documentNumber() + ".");
                asked = true;
            }
        }
        return Optional.empty();
    }

    private Optional<ChipChannel> nextChip() {
        try {
            return encoder.nextChip(GLANCE);
        } catch (ChipException e) {
            throw new Broken(String.valueOf(e.getMessage()));
        }
    }

    /** Before the attempt is recorded: a chip that is not blank may be somebody's passport, and is not ours to destroy. */
    private boolean isUsable(ChipChannel chip) {
        if (production && chip.virtual()) {
            throw new Broken("it holds a virtual chip, and this is a production installation");
        }
        try {
            encoder.profile().open(chip);
            unusableInARow = 0;
            return true;
        } catch (ChipException e) {
            requireAlive(e);
            shift.passOver(encoder.name(), String.valueOf(e.getMessage()));
            if (++unusableInARow == Station.MOST_FAILURES_IN_A_ROW) {
                throw new Broken(
                        "%d chips in a row could not be used. The last: %s".formatted(unusableInARow, e.getMessage()));
            }
            return false;
        }
    }

    /** A wrong transport key would go on to block every chip. */
    private static void requireAlive(ChipException failure) {
        if (failure.kind() == ChipException.Kind.ENCODER_DEAD || failure.kind() == ChipException.Kind.TRANSPORT_KEY) {
            throw new Broken(String.valueOf(failure.getMessage()));
        }
    }

    private final class Personalization implements Blank {
        private final ChipChannel chip;
        private final Job job;
        private boolean lockBegun;

        Personalization(ChipChannel chip, Job job) {
            this.chip = chip;
            this.job = job;
        }

        @Override
        public @Nullable String serial() {
            return chip.serial().orElse(null);
        }

        @Override
        public void write(UUID id, BiConsumer<Result, @Nullable String> record) {
            DocumentFiles readBack;
            try {
                readBack = personalize();
            } catch (ChipException e) {
                boolean answered =
                        e.kind() != ChipException.Kind.LINK_LOST && e.kind() != ChipException.Kind.ENCODER_DEAD;
                record.accept(failure(String.valueOf(e.getMessage()), answered), null);
                requireAlive(e);
                return;
            } catch (RuntimeException e) {
                // Nothing vouches that its message is free of personal data.
                record.accept(
                        failure("personalization broke off with " + e.getClass().getName(), false), null);
                return;
            }
            record.accept(new Result.Encoded(readBack), null);
        }

        private DocumentFiles personalize() {
            ChipProfile profile = encoder.profile();
            profile.write(chip, job.files(), job.keys());
            DocumentFiles readBack = ChipReader.read(chip, job.keys().mrz());
            job.check(readBack);
            lockBegun = true;
            profile.lock(chip);
            ChipReader.confirmLocked(chip, job.keys());
            return readBack;
        }

        /** A chip that fell silent once the lock was on its way may be a perfectly good document. */
        private Result failure(String reason, boolean chipAnswered) {
            return lockBegun && !chipAnswered
                    ? new Result.InDoubt("at or after the lock: " + reason)
                    : new Result.Spoiled(reason);
        }
    }
}

package org.chancery.agent;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Encoding.Chip;
import org.chancery.client.Encoding.Lease;
import org.chancery.client.Encoding.Outcome;
import org.chancery.client.ProblemException;
import org.chancery.client.Signer;
import org.chancery.client.UnreachableException;

/** The service as an encoder needs it: each call is repeated through a brief failure of the network or the service. */
final class Office {
    private static final int CONFLICT = 409;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int SERVER_ERROR = 500;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

    // Long enough for the service to restart, and well within a lease.
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChanceryClient client;
    private final Shift shift;

    /** A chip was finished, and the service does not know how. */
    static final class Unreported extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Unreported(Chip chip, Outcome outcome, RuntimeException cause) {
            super(
                    "Chip %s of document %s is %s, but that could not be reported. Set it aside. %s"
                            .formatted(chip.id(), chip.documentNumber(), outcome.state(), cause.getMessage()),
                    cause);
        }
    }

    Office(ChanceryClient client, Shift shift) {
        this.client = client;
        this.shift = shift;
    }

    static boolean mayPass(RuntimeException failure) {
        return failure instanceof UnreachableException
                || (failure instanceof ProblemException problem
                        && (problem.status() >= SERVER_ERROR || problem.status() == TOO_MANY_REQUESTS));
    }

    /** One at a time, so that no lease runs out in a queue, and an agent that stops keeps nothing from the others. */
    Optional<Lease> claim() {
        return patiently(() -> shift.isOver()
                ? Optional.empty()
                : client.encoding().claim(1).stream().findFirst());
    }

    Signer.Trust trust() {
        return patiently(client.signer()::trust);
    }

    /** Empty if the lease was lost, and then nothing may be written. */
    Optional<Chip> begin(Lease lease, String encoder) {
        try {
            return Optional.of(patiently(() -> client.encoding().begin(lease, encoder)));
        } catch (ProblemException problem) {
            if (problem.status() != CONFLICT) {
                throw problem;
            }
            shift.warn("Document " + lease.documentNumber() + " was not written. " + problem.detail());
            return Optional.empty();
        }
    }

    void report(Chip chip, Outcome outcome) {
        try {
            patiently(() -> client.encoding().report(chip.id(), outcome));
        } catch (ProblemException | UnreachableException e) {
            throw new Unreported(chip, outcome, e);
        }
    }

    private <T> T patiently(Supplier<T> call) {
        long start = System.nanoTime();
        for (long pause = FIRST_PAUSE.toNanos(); ; pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos())) {
            try {
                return call.get();
            } catch (RuntimeException failure) {
                if (!mayPass(failure) || System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw failure;
                }
                if (pause == FIRST_PAUSE.toNanos()) {
                    shift.warn(failure.getMessage() + " Trying again.");
                }
                LockSupport.parkNanos(pause);
            }
        }
    }
}

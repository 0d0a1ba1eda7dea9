package org.chancery.agent;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.chancery.client.Agents;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Encoding.Chip;
import org.chancery.client.Encoding.Lease;
import org.chancery.client.ProblemException;
import org.chancery.client.Signer;
import org.chancery.client.UnreachableException;
import org.jspecify.annotations.Nullable;

/** The service as an agent needs it: each call is repeated through a brief failure of the network or the service. */
final class Office {
    private static final int CONFLICT = 409;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int SERVER_ERROR = 500;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

    // Long enough for the service to restart, and well within a lease.
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChanceryClient client;
    private final UUID agent;
    private final Shift shift;

    Office(ChanceryClient client, UUID agent, Shift shift) {
        // It waits by itself, so that it can stop at once.
        this.client = client.withPatience(Duration.ZERO);
        this.agent = agent;
        this.shift = shift;
    }

    static boolean mayPass(RuntimeException failure) {
        return failure instanceof UnreachableException
                || (failure instanceof ProblemException problem
                        && (problem.status() >= SERVER_ERROR || problem.status() == TOO_MANY_REQUESTS));
    }

    /** What the service's {@code Retry-After} asks for, within reason. */
    static Duration askedPause(RuntimeException failure) {
        Duration asked = failure instanceof ProblemException problem
                ? problem.retryAfter().orElse(Duration.ZERO)
                : Duration.ZERO;
        return asked.compareTo(PATIENCE) < 0 ? asked : PATIENCE;
    }

    /** For a call that can be made later, or done without. */
    static void once(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException failure) {
            if (!mayPass(failure)) {
                throw failure;
            }
        }
    }

    /** One at a time, so that no lease runs out in a queue, and an agent that stops keeps nothing from the others. */
    Optional<Lease> claim(@Nullable String profile) {
        return patiently(
                () -> client.encoding().claim(1, agent, profile).stream().findFirst());
    }

    Signer.Trust trust() {
        return patiently(client.signer()::trust);
    }

    /** Empty if the lease was lost, and then nothing may be written. */
    Optional<Chip> begin(Lease lease, String encoder, @Nullable String serial) {
        try {
            return Optional.of(patiently(() -> client.encoding().begin(lease, encoder, serial)));
        } catch (ProblemException problem) {
            if (problem.status() != CONFLICT) {
                throw problem;
            }
            shift.warn("Document " + lease.documentNumber() + " was not written. " + problem.detail());
            return Optional.empty();
        }
    }

    /** If the service does not hear it, the lease runs out by itself. */
    void release(Lease lease) {
        once(() -> client.encoding().release(lease));
    }

    void refuse(Lease lease, String objection) {
        once(() -> client.encoding().refuse(lease, objection));
    }

    void tell(Agents.Status status) {
        once(() -> client.encoding().agents().tell(agent, status));
    }

    /** Gives up at once when the agent is told to stop. */
    <T> T patiently(Supplier<T> call) {
        long start = System.nanoTime();
        for (long pause = FIRST_PAUSE.toNanos(); ; pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos())) {
            try {
                return call.get();
            } catch (RuntimeException failure) {
                if (!mayPass(failure) || shift.isOver() || System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw failure;
                }
                if (pause == FIRST_PAUSE.toNanos()) {
                    shift.warn(failure.getMessage() + " Trying again.");
                }
                shift.rest(Duration.ofNanos(Math.max(pause, askedPause(failure).toNanos())));
            }
        }
    }
}

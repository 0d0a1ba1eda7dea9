package org.chancery.service.load;

import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.apache.coyote.InputBuffer;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * A request's body as it comes off the wire, held to a size and a pace. It sits below the servlet's streams, so it also
 * bounds what Tomcat reads by itself, such as a form.
 */
public final class Inflow implements InputBuffer {
    /** What anybody may send. More needs a known caller, and room if it is to be held in memory. */
    static final int SMALL_BYTES = 128 << 10;

    static final Duration GRACE = Duration.ofSeconds(30);
    private static final int LEAST_BYTES_A_SECOND = 1024;

    // A body that has room in memory keeps others waiting.
    private static final int LEAST_BYTES_A_SECOND_IN_MEMORY = 128 << 10;

    private final InputBuffer wire;
    private final long declared;
    private final boolean inParts;
    private final Room memory;
    private final LongSupplier nanos;
    private long most = SMALL_BYTES;
    private boolean held;
    private Turns.@Nullable Place room;
    private long count;
    private long waited;

    /**
     * @param declared the length, or a negative number if there is none
     * @param inParts whether it is a form whose fields are read before the sender is known, and its files after
     */
    Inflow(InputBuffer wire, long declared, boolean inParts, Room memory, LongSupplier nanos) {
        this.wire = wire;
        this.declared = declared;
        this.inParts = inParts;
        this.memory = memory;
        this.nanos = nanos;
    }

    public static Inflow of(ServletRequest request) {
        return (Inflow) request.getAttribute(Inflow.class.getName());
    }

    /** Says that the rest of the body will be kept in memory. If it is large, it then waits for room. */
    public void hold() {
        held = true;
    }

    /** Refuses at once a body that says it is longer. */
    void allow(long bytes) {
        most = bytes;
        if (declared > most) {
            throw tooLarge();
        }
    }

    @Override
    public int doRead(ApplicationBufferHandler handler) throws IOException {
        // A parser may read on while it closes, and must not wait for a body that is refused already.
        if (count > most || (declared > most && !inParts)) {
            throw tooLarge();
        }
        long start = nanos.getAsLong();
        int read = wire.doRead(handler);
        // Only the time spent waiting for the sender counts against it.
        waited += nanos.getAsLong() - start;
        count += Math.max(0, read);
        if (count > most) {
            throw tooLarge();
        }
        int pace = room == null ? LEAST_BYTES_A_SECOND : LEAST_BYTES_A_SECOND_IN_MEMORY;
        if (TimeUnit.NANOSECONDS.toSeconds(waited) >= GRACE.toSeconds() + count / pace) {
            throw new Problem(
                    HttpStatus.REQUEST_TIMEOUT, "The body came at less than " + (pace >> 10) + " KB a second.");
        }
        if (held && room == null && count > SMALL_BYTES) {
            room = memory.take(declared < 0 ? most : declared);
        }
        return read;
    }

    @Override
    public int available() {
        return wire.available();
    }

    void end() {
        if (room != null) {
            room.leave();
        }
    }

    private Problem tooLarge() {
        String size = most >= 1 << 20 ? (most >> 20) + " MB" : (most >> 10) + " KB";
        return new Problem(
                HttpStatus.CONTENT_TOO_LARGE, "The body is larger than " + size + ", the most it may be here.");
    }
}

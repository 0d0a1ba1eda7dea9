package org.chancery.service.load;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.coyote.InputBuffer;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Json;

/** Gives each request its {@link Inflow}, and gets rid of a body that was refused. */
final class InflowValve extends ValveBase {
    private static final Duration LINGER = Duration.ofSeconds(5);

    // A browser shows no refusal until it has sent its files, which may be gigabytes.
    private static final Duration LINGER_FOR_FILES = Duration.ofMinutes(10);

    // Parsed, a body takes several times its size, so the largest is alone in memory.
    private final Room memory = new Room(Json.MAX_BYTES, "large bodies");

    InflowValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        if (response.isError()) {
            // Tomcat has refused it already, perhaps for its very length, and will close the connection.
            getNext().invoke(request, response);
            return;
        }
        var raw = request.getCoyoteRequest();
        InputBuffer wire = raw.getInputBuffer();
        var inflow =
                new Inflow(wire, request.getContentLengthLong(), Lanes.isInParts(request), memory, System::nanoTime);
        request.setAttribute(Inflow.class.getName(), inflow);
        raw.setInputBuffer(inflow);
        try {
            getNext().invoke(request, response);
        } finally {
            raw.setInputBuffer(wire);
            inflow.end();
        }
        boolean neverAskedFor = raw.hasExpectation() && raw.getBytesRead() == 0;
        if (!raw.isFinished() && !neverAskedFor) {
            response.finishResponse();
            boolean files = Lanes.isInParts(request) && request.getAttribute(Caller.class.getName()) != null;
            if (raw.isExceptionPresent() || !discardRest(wire, files ? LINGER_FOR_FILES : LINGER)) {
                raw.action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            }
        }
    }

    /** Most clients read no answer until they have sent all, and closing on them would lose it. */
    private static boolean discardRest(InputBuffer wire, Duration linger) {
        var bin = new Bin();
        long start = System.nanoTime();
        try {
            while (System.nanoTime() - start < linger.toNanos()) {
                if (wire.doRead(bin) < 0) {
                    return true;
                }
            }
            return false;
        } catch (IOException _) {
            return false;
        }
    }

    /** The servlet's own stream is closed with the response. */
    private static final class Bin implements ApplicationBufferHandler {
        private ByteBuffer last = ByteBuffer.allocate(0);

        @Override
        public void setByteBuffer(ByteBuffer buffer) {
            last = buffer;
        }

        @Override
        public ByteBuffer getByteBuffer() {
            return last;
        }

        @Override
        public void expand(int size) {
            // It only ever points into Tomcat's buffer.
        }
    }
}

package org.chancery.service.load;

import java.io.IOException;
import java.time.Duration;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** HTTP/1.1 with a deadline for a request's headers. Tomcat itself limits only the time between two bytes. */
public final class PromptProtocol extends Http11NioProtocol {
    private static final Duration FOR_HEADERS = Duration.ofSeconds(10);

    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            @Override
            public SocketState service(SocketWrapperBase<?> socket) throws IOException {
                SocketState state = super.service(socket);
                boolean amidHeaders = state == SocketState.LONG && !isAsync();
                long start = getRequest().getStartTimeNanos();
                boolean late = amidHeaders && start != -1 && System.nanoTime() - start > FOR_HEADERS.toNanos();
                return late ? SocketState.CLOSED : state;
            }
        };
    }
}

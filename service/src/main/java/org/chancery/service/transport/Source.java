package org.chancery.service.transport;

import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.util.Collections;
import java.util.List;

/** The address that a request comes from. It tells callers apart, and never grants anything. */
public record Source(String address) {

    /** Behind a proxy, the last address in its header, since a client can write the earlier ones. */
    public static Source of(HttpServletRequest request, Transport transport) {
        List<String> forwarded = Collections.list(request.getHeaders("X-Forwarded-For"));
        if (!transport.behindProxy() || forwarded.isEmpty()) {
            return new Source(request.getRemoteAddr());
        }
        String last = forwarded.getLast().substring(forwarded.getLast().lastIndexOf(',') + 1);
        try {
            return new Source(InetAddress.ofLiteral(last.strip()).getHostAddress());
        } catch (IllegalArgumentException noAddress) {
            return new Source(request.getRemoteAddr());
        }
    }
}

package org.chancery.service.transport;

import java.net.InetAddress;
import java.util.Optional;

/**
 * What protects connections on their way.
 *
 * @param behindProxy whether a proxy in front ends the clients' TLS, and says who they are
 */
public record Transport(Optional<TlsSettings> tls, boolean behindProxy) {
    public static final Transport PLAIN = new Transport(Optional.empty(), false);

    /** Throws unless what is sent to that address stays unread. */
    public void requireSafeOn(InetAddress address) {
        if (tls.isEmpty() && !behindProxy && !address.isLoopbackAddress()) {
            throw new IllegalArgumentException(address.getHostAddress()
                    + " is beyond loopback, where the service listens only with TLS. Give --tls-certificate and"
                    + " --tls-key, or --behind-tls-proxy if a proxy in front ends TLS.");
        }
    }

    public String scheme() {
        return tls.isPresent() ? "https" : "http";
    }
}

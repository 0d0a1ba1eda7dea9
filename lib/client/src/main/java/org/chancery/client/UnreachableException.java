package org.chancery.client;

import java.net.ConnectException;
import java.net.URI;

/** No whole answer arrived. The request may or may not have taken effect. */
public final class UnreachableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnreachableException(URI server, Exception cause) {
        super(
                cause instanceof ConnectException
                        ? "No service answers at " + server + ". Is 'chancery serve' running there?"
                        : "No whole answer came from " + server + ": " + cause,
                cause);
    }
}

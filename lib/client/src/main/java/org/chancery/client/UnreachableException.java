package org.chancery.client;

import java.net.ConnectException;
import java.net.URI;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** No whole answer arrived. The request may or may not have taken effect. */
public final class UnreachableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnreachableException(URI server, Exception cause) {
        super(explain(server, cause), cause);
    }

    private static String explain(URI server, Exception failure) {
        if (failure instanceof ConnectException) {
            return "No service answers at " + server + ". Is 'chancery serve' running there?";
        }
        List<Throwable> causes = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .toList();
        for (Throwable cause : causes) {
            if (cause instanceof CertificateException) {
                return "The service at " + server + " is not trusted: " + cause.getMessage();
            }
        }
        if (causes.stream().anyMatch(SSLException.class::isInstance)) {
            return "TLS with %s failed: %s. It must speak TLS 1.3, with X25519MLKEM768 if either end requires that."
                    .formatted(server, causes.getLast().getMessage());
        }
        return "No whole answer came from " + server + ": " + failure;
    }
}

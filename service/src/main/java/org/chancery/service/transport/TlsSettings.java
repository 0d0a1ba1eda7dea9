package org.chancery.service.transport;

import java.nio.file.Path;
import java.security.cert.CertificateParsingException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.chancery.tls.Identity;
import org.chancery.tls.KeyExchange;

/**
 * The service's own TLS.
 *
 * @param password of the key, asked for each time that the key is read
 * @param clientCertificates whether clients are asked for one; none is ever demanded
 */
public record TlsSettings(
        Path certificate,
        Path key,
        Supplier<Optional<String>> password,
        KeyExchange keyExchange,
        boolean clientCertificates) {
    private static final String SERVER_AUTHENTICATION = "1.3.6.1.5.5.7.3.1";

    /** What the files hold now. Throws, with the file and the reason, if a server cannot use it. */
    public Identity read(Instant now) {
        Identity identity = Identity.read(certificate, key, password.get(), now);
        try {
            List<String> purposes = identity.certificate().getExtendedKeyUsage();
            if (purposes != null && !purposes.contains(SERVER_AUTHENTICATION)) {
                throw new IllegalArgumentException("The certificate in " + certificate
                        + " is not for a server: its extended key usage lacks serverAuth");
            }
        } catch (CertificateParsingException e) {
            throw new IllegalArgumentException(certificate + " holds a damaged certificate", e);
        }
        return identity;
    }
}

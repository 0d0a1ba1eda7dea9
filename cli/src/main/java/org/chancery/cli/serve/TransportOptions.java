package org.chancery.cli.serve;

import java.nio.file.Path;
import java.util.Optional;
import org.chancery.service.api.Variables;
import org.chancery.service.transport.TlsSettings;
import org.chancery.service.transport.Transport;
import org.chancery.tls.KeyExchange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What protects the connections to the service. */
public final class TransportOptions {
    @Option(
            names = "--tls-certificate",
            paramLabel = "FILE",
            description = "The service's certificate and then its issuers, in PEM. The port then speaks only HTTPS.")
    private @Nullable Path certificate;

    @Option(
            names = "--tls-key",
            paramLabel = "FILE",
            description =
                    "Its private key, in PEM. CHANCERY_TLS_KEY_PASSWORD_FILE names the password of an encrypted one.")
    private @Nullable Path key;

    @Option(names = "--tls-require-hybrid", description = "Refuse clients that lack the key exchange X25519MLKEM768.")
    private boolean requireHybrid;

    @Option(
            names = "--tls-client-certificates",
            description = "Ask clients for a certificate, so that machines need no token.")
    private boolean clientCertificates;

    @Option(
            names = "--behind-tls-proxy",
            description = "Allow an address beyond loopback, because a proxy in front ends TLS.")
    private boolean behindProxy;

    public Transport transport() {
        if (certificate == null && key == null) {
            if (requireHybrid || clientCertificates) {
                String option = requireHybrid ? "--tls-require-hybrid" : "--tls-client-certificates";
                throw new IllegalArgumentException(
                        option + " needs the service's own TLS: give --tls-certificate and --tls-key");
            }
            return new Transport(Optional.empty(), behindProxy);
        }
        if (certificate == null || key == null) {
            throw new IllegalArgumentException("TLS needs both --tls-certificate and --tls-key");
        }
        var variables = new Variables(System.getenv());
        var tls = new TlsSettings(
                certificate.toAbsolutePath(),
                key.toAbsolutePath(),
                () -> variables.secret("CHANCERY_TLS_KEY_PASSWORD_FILE", "CHANCERY_TLS_KEY_PASSWORD"),
                requireHybrid ? KeyExchange.HYBRID_REQUIRED : KeyExchange.HYBRID_PREFERRED,
                clientCertificates);
        return new Transport(Optional.of(tls), behindProxy);
    }
}

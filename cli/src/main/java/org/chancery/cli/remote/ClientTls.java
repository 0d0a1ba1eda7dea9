package org.chancery.cli.remote;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.chancery.service.api.Variables;
import org.chancery.tls.Identity;
import org.chancery.tls.KeyExchange;
import org.chancery.tls.Pem;
import org.chancery.tls.Tls;

/** Whom a command trusts and which certificate it shows, as the environment says. */
final class ClientTls {
    static final String CERTIFICATE = "CHANCERY_CLIENT_CERTIFICATE";

    private static final String KEY = "CHANCERY_CLIENT_KEY";

    private final Variables variables = new Variables(System.getenv());

    boolean hasCertificate() {
        return variables.text(CERTIFICATE).isPresent();
    }

    boolean requiresHybrid() {
        return variables.flag("CHANCERY_TLS_REQUIRE_HYBRID");
    }

    SSLContext context() {
        return Tls.client(
                file("CHANCERY_CA_FILE").map(Pem::certificates).orElse(List.of()),
                identity(),
                requiresHybrid() ? KeyExchange.HYBRID_REQUIRED : KeyExchange.HYBRID_PREFERRED);
    }

    private Optional<Identity> identity() {
        Optional<Path> certificate = file(CERTIFICATE);
        Optional<Path> key = file(KEY);
        if (certificate.isPresent() != key.isPresent()) {
            throw new IllegalArgumentException("Set both " + CERTIFICATE + " and " + KEY + ", or neither");
        }
        return certificate.map(file -> Identity.read(
                file,
                key.orElseThrow(),
                variables.secret("CHANCERY_CLIENT_KEY_PASSWORD_FILE", "CHANCERY_CLIENT_KEY_PASSWORD"),
                Instant.now()));
    }

    private Optional<Path> file(String variable) {
        return variables.text(variable).map(Path::of);
    }
}

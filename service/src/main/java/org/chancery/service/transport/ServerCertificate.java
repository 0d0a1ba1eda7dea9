package org.chancery.service.transport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import org.chancery.service.installation.Watch;
import org.chancery.tls.Identity;
import org.chancery.tls.Tls;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The certificate that the service shows. Renewed files are taken up, and files that are unfit leave it as it was. */
public final class ServerCertificate implements Watch {
    private static final Logger LOG = LoggerFactory.getLogger(ServerCertificate.class);
    private static final String KIND = "tls-certificate";
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);
    private static final Duration MOST_NOTICE = Duration.ofDays(21);

    private final TlsSettings settings;
    private final Clock clock;
    private byte[] takenUp;
    private Identity identity;
    private SSLContext context;
    private @Nullable String refusal;
    private long lastLook = System.nanoTime();

    /** Throws, with the file and the reason, if the files cannot be used. */
    public ServerCertificate(TlsSettings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
        takenUp = contentOf(settings.certificate());
        identity = settings.read(clock.instant());
        context = Tls.server(identity, settings.keyExchange());
    }

    /** For a new connection. Each replica has files of its own, so this is no work for the cluster's scheduler. */
    synchronized SSLContext context() {
        if (System.nanoTime() - lastLook > BETWEEN_LOOKS.toNanos()) {
            look();
        }
        return context;
    }

    synchronized X509Certificate certificate() {
        return identity.certificate();
    }

    boolean asksClients() {
        return settings.clientCertificates();
    }

    @Override
    public synchronized List<Warning> warnings(Instant now) {
        look();
        Instant end = certificate().getNotAfter().toInstant();
        var warnings = new ArrayList<Warning>();
        if (refusal != null) {
            warnings.add(new Warning(KIND, refusal, end));
        }
        if (now.plus(notice()).isAfter(end)) {
            String message = "The service's TLS certificate %s at %s. Put a renewed one in %s."
                    .formatted(now.isBefore(end) ? "runs out" : "ran out", end, settings.certificate());
            warnings.add(new Warning(KIND, message, end));
        }
        return warnings;
    }

    /** Automatic renewal usually comes with a third of the life left, and should raise no warning. */
    private Duration notice() {
        Duration quarter = Duration.between(
                        certificate().getNotBefore().toInstant(),
                        certificate().getNotAfter().toInstant())
                .dividedBy(4);
        return quarter.compareTo(MOST_NOTICE) < 0 ? quarter : MOST_NOTICE;
    }

    /** A new key is of no use without a new certificate, so only that is watched. */
    private void look() {
        lastLook = System.nanoTime();
        byte[] content = contentOf(settings.certificate());
        if (Arrays.equals(content, takenUp)) {
            refusal = null;
            return;
        }
        try {
            Identity renewed = settings.read(clock.instant());
            context = Tls.server(renewed, settings.keyExchange());
            identity = renewed;
            takenUp = content;
            refusal = null;
            LOG.info(
                    "Took up a TLS certificate that is valid until {}",
                    certificate().getNotAfter().toInstant());
        } catch (IllegalArgumentException e) {
            String why = "The service keeps its earlier TLS certificate. " + e.getMessage() + ".";
            if (!Objects.equals(why, refusal)) {
                LOG.warn("{}", why);
            }
            refusal = why;
        }
    }

    /** Empty if it cannot be read, which reading the identity then explains. */
    private static byte[] contentOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            return new byte[0];
        }
    }
}

package org.chancery.service.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Transactions;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Fetches foreign CRLs. The channel proves nothing, so all that is kept is a CRL that a trusted key signed. */
@Component
public final class CrlFetching {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int MOST_MEGABYTES = 16;

    private final CrlSources sources;
    private final Imports imports;
    private final Clock clock;

    CrlFetching(CrlSources sources, Imports imports, Clock clock) {
        this.sources = sources;
        this.imports = imports;
        this.clock = clock;
    }

    @Bean
    Chore fetchForeignCrls() {
        return new Chore(
                "fetch-foreign-crls",
                Duration.ofMinutes(5),
                () -> sources.all().stream()
                        .filter(source -> source.isDue(clock.instant()))
                        .forEach(source -> fetch(source, Actor.SYSTEM)));
    }

    /** A failure is recorded with the source, and is not thrown. */
    public void fetch(CrlSource source, Actor actor) {
        Transactions.requireNone();
        try {
            CrlSummary crl = take(download(source.url()), source, actor);
            if (crl.status() == Force.CURRENT) {
                sources.fetched(source.id(), crl.fingerprint());
            } else {
                sources.failed(
                        source.id(),
                        "it served the CRL of " + crl.thisUpdate() + " by " + crl.issuer() + ", but " + crl.reason());
            }
        } catch (IOException | Problem e) {
            sources.failed(source.id(), String.valueOf(e.getMessage()));
        }
    }

    private CrlSummary take(byte[] served, CrlSource source, Actor actor) throws IOException {
        try {
            byte[] encoded = Crl.read(served).encoded();
            try (Spool file = Spool.of(
                    new ByteArrayInputStream(encoded),
                    "the CRL from " + source.url().getHost())) {
                return imports.take(file, actor, CrlFetching::counts).crls().getFirst();
            }
        } catch (MalformedException e) {
            throw new IOException("its " + served.length + " bytes are not a CRL, or not a whole one", e);
        }
    }

    /** A CSCA's last CRL may revoke the very key that signed it, which then is trusted no longer. */
    private static boolean counts(ImportReport report) {
        return report.crls().getFirst().status() != Force.NOT_COUNTED
                || !report.lost().isEmpty();
    }

    private static byte[] download(URI url) throws IOException {
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .build();
        try {
            var body =
                    HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofByteArray(), MOST_MEGABYTES << 20);
            return bodyOf(http.sendAsync(HttpRequest.newBuilder(url).build(), body)
                    .get(PATIENCE.toSeconds(), TimeUnit.SECONDS));
        } catch (ExecutionException e) {
            throw new IOException("it could not be fetched: " + e.getCause(), e);
        } catch (TimeoutException e) {
            throw new IOException("it gave no whole answer within " + PATIENCE.toSeconds() + " seconds", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the service stopped while fetching it", e);
        } finally {
            http.shutdownNow();
        }
    }

    private static byte[] bodyOf(HttpResponse<byte[]> response) throws IOException {
        if (response.statusCode() == HttpStatus.OK.value()) {
            return response.body();
        }
        String elsewhere = response.headers()
                .firstValue("Location")
                .map(location -> ", and points to " + location + ", which is followed only once it is approved itself")
                .orElse("");
        throw new IOException("it answered with HTTP status " + response.statusCode() + elsewhere);
    }
}

package org.chancery.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.chancery.keys.Algorithms;
import org.chancery.testkit.Tokens;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A running installation on the real tokens, with its two officers. */
final class Office implements AutoCloseable {
    static final String PASSWORD = "a test officer's password";
    static final String CLASSICAL = "classical";
    static final String POST_QUANTUM = "post-quantum";

    private static final AtomicInteger NAMES = new AtomicInteger();
    private static Office shared;

    final TestClock clock = new TestClock();
    final Settings settings;
    Service service;
    ChanceryClient anonymous;
    ChanceryClient requester;
    ChanceryClient approver;
    String officerToken;

    private Office(Path vaults) {
        settings = Settings.local(scratch("data"), 0)
                .withVaults(vaults)
                .withDatabase(Optional.of(Databases.fresh()))
                .withClock(clock);
        start();
    }

    /** Utopia with both lines. Tests that share it work in facilities of their own, and leave its clock alone. */
    static synchronized Office shared() {
        if (shared == null) {
            shared = utopia();
            shared.approve(shared.requester.csca().requestKey(key("ML-DSA-65")));
        }
        return shared;
    }

    /** An installation of its own, with only the classical line. */
    static Office utopia() {
        Office office = blank(Tokens.folder());
        office.initialize(setup(List.of(CLASSICAL, POST_QUANTUM), key("ECDSA-brainpoolP256r1")));
        return office;
    }

    static Office blank(Path vaults) {
        return new Office(vaults);
    }

    static Installation.Setup setup(List<String> vaults, Csca.NewKey csca) {
        return new Installation.Setup(
                "UTO", "Utopia", "test", null, "csca@utopia.example", crlUrls(), vaults, null, null, officers(2), csca);
    }

    static Installation.CrlUrls crlUrls() {
        return new Installation.CrlUrls(
                List.of("https://utopia.example/c.crl"), List.of("https://utopia.example/pq.crl"));
    }

    static List<Installation.Officer> officers(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Installation.Officer("officer-" + number, PASSWORD))
                .toList();
    }

    static Csca.NewKey key(String algorithm) {
        return new Csca.NewKey(algorithm, vaultFor(algorithm), null, null, null);
    }

    static String vaultFor(String algorithm) {
        return Algorithms.named(algorithm).postQuantum() ? POST_QUANTUM : CLASSICAL;
    }

    static String unique(String prefix) {
        return prefix + NAMES.incrementAndGet();
    }

    static Path scratch(String prefix) {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "scratch").toAbsolutePath()), prefix);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Installation initialize(Installation.Setup setup) {
        Installation installation =
                anonymous.as(service.bootstrapSecret().orElseThrow()).initialize(setup);
        signIn();
        return installation;
    }

    void signIn() {
        officerToken = anonymous.access().signIn("officer-1", PASSWORD).token();
        requester = anonymous.as(officerToken);
        approver = anonymous.as(anonymous.access().signIn("officer-2", PASSWORD).token());
    }

    /** Moves the calendar on, past the end of the officers' sessions. */
    void pass(Duration time) {
        clock.advance(time);
        signIn();
    }

    void restart() {
        service.close();
        start();
        signIn();
    }

    Ceremony approve(Ceremony ceremony) {
        return approver.ceremonies().approve(ceremony.id(), ceremony.digest());
    }

    /** A new facility, with no Document Signer yet. */
    Works facility() {
        return new Works(
                this, requester.access().createFacility(unique("works-")).name());
    }

    Works facilitySigningWith(String algorithm) {
        Works works = facility();
        works.certifiedSigner(algorithm, 100_000);
        return works;
    }

    JdbcClient sql() {
        return service.part(JdbcClient.class);
    }

    long count(String table) {
        return sql().sql("select count(*) from " + table).query(Long.class).single();
    }

    Http http(String token) {
        return new Http(service.url(), token);
    }

    @Override
    public void close() {
        service.close();
    }

    private void start() {
        service = Service.start(settings);
        anonymous = ChanceryClient.of(service.url());
    }
}

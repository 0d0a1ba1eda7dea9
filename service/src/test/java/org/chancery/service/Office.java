package org.chancery.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Governance;
import org.chancery.client.Installation;
import org.chancery.keys.Algorithms;
import org.chancery.service.database.Sql;
import org.chancery.testkit.Tokens;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A running installation on the real tokens, with its officers. The first requests, and the second approves. */
final class Office implements AutoCloseable {
    static final String PASSWORD = "a test officer's password";
    static final String CLASSICAL = "classical";
    static final String POST_QUANTUM = "post-quantum";

    private static final Map<String, Authenticator> AUTHENTICATORS = new ConcurrentHashMap<>();
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static Office shared;

    final TestClock clock = new TestClock();
    Settings settings;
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

    /** Utopia with both lines. Tests that share it work in facilities of their own, and move its clock only by minutes. */
    static synchronized Office shared() {
        if (shared == null) {
            shared = utopia();
            shared.approve(shared.requester.csca().requestKey(key("ML-DSA-65").activeAtOnce()));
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
        return setup(null, vaults, csca, 2);
    }

    static Installation.Setup setup(List<String> roles, List<String> vaults, Csca.NewKey csca, int officers) {
        Installation.CrlUrls urls = roles == null || roles.contains("csca") ? crlUrls() : null;
        return new Installation.Setup(
                "UTO",
                "Utopia",
                "test",
                roles,
                "csca@utopia.example",
                urls,
                vaults,
                null,
                officers(officers),
                csca,
                null);
    }

    static Installation.CrlUrls crlUrls() {
        return new Installation.CrlUrls(
                List.of("https://utopia.example/c.crl"), List.of("https://utopia.example/pq.crl"));
    }

    static List<Installation.Officer> officers(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> officer("officer-" + number))
                .toList();
    }

    static Installation.Officer officer(String name) {
        return new Installation.Officer(name, PASSWORD, authenticator(name).secret());
    }

    static Csca.NewKey key(String algorithm) {
        return Csca.NewKey.of(algorithm, vaultFor(algorithm));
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
        approver = signedIn("officer-2");
    }

    ChanceryClient signedIn(String name) {
        return anonymous.as(anonymous.access().signIn(name, PASSWORD).token());
    }

    /** Moves the calendar on, and lets the service do what is then due. The sessions move too: signing in is slow by design. */
    void pass(Duration time) {
        clock.advance(time);
        sql().sql("update sessions set expires_at = ?")
                .param(Sql.time(clock.instant().plus(Duration.ofHours(8))))
                .update();
        service.chores().stream()
                .filter(chore -> !chore.name().equals("log-warnings"))
                .forEach(chore -> chore.work().run());
    }

    void restart() {
        service.close();
        start();
        if (officerToken != null) {
            signIn();
        }
    }

    /** The officer's next code, for which the clock moves on. */
    String code(String name) {
        clock.advance(Duration.ofSeconds(30));
        return authenticator(name).code(clock.instant());
    }

    Ceremony approve(Ceremony ceremony) {
        return approver.ceremonies().approve(ceremony.id(), ceremony.digest(), code("officer-2"));
    }

    Ceremony approve(Ceremony ceremony, String name) {
        return signedIn(name).ceremonies().approve(ceremony.id(), ceremony.digest(), code(name));
    }

    Ceremony certify(UUID request) {
        return approve(requester.csca().requestCertificate(Csca.NewCertificate.forRequest(request)));
    }

    List<String> warnings() {
        return requester.governance().warnings().stream()
                .map(Governance.Warning::kind)
                .toList();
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

    /** For what the service's role may not do. */
    JdbcClient owner() {
        return Databases.client(Databases.ownerOf(settings.database().orElseThrow()));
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

    private static Authenticator authenticator(String name) {
        return AUTHENTICATORS.computeIfAbsent(name, _ -> Authenticator.generate());
    }

    void start() {
        service = Service.start(settings);
        anonymous = ChanceryClient.of(service.url());
    }
}

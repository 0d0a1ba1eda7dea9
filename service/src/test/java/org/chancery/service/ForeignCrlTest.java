package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Against a web server of the test's own, on loopback. */
class ForeignCrlTest {
    private final Desk desk = Desk.shared();
    private final Trust administrator = desk.administrator().trust();
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                requests.add(path);
                byte[] file = files.get(path);
                exchange.getResponseHeaders().add("Location", url("/elsewhere.crl"));
                exchange.sendResponseHeaders(file == null ? 302 : 200, file == null ? -1 : file.length);
                if (file != null) {
                    exchange.getResponseBody().write(file);
                }
            }
        });
        server.start();
    }

    @AfterEach
    void stop() {
        administrator.crlSources().forEach(source -> administrator.removeCrlSource(source.id()));
        server.stop(0);
    }

    @Test
    void anApprovedUrlIsFetchedWhenDueAndStalenessIsEachCscasOwn() {
        Abroad mainland = desk.trusting(Abroad.state());
        Abroad island = desk.trusting(Abroad.csca(mainland.country(), "CSCA of the Island", "ECDSA-P256"));
        desk.take(island.crl(10));
        files.put("/a.crl", mainland.crl(150).encoded());
        administrator.approveCrlSource(url("/a.crl"), 1);

        desk.office.pass(Duration.ZERO);
        assertThat(desk.trust().freshness())
                .filteredOn(csca -> csca.country().equals(mainland.country()))
                .extracting(Trust.Freshness::fingerprint, Trust.Freshness::state, Trust.Freshness::sources)
                .containsExactlyInAnyOrder(
                        tuple(mainland.fingerprint(), "fresh", List.of(url("/a.crl"))),
                        tuple(island.fingerprint(), "stale", List.of()));
        assertThat(desk.office.warnings()).contains("foreign-crl-stale");

        files.put("/a.crl", mainland.crl(190).encoded());
        desk.office.pass(Duration.ofMinutes(30));
        assertThat(desk.store().crls(mainland.country())).hasSize(2);
        desk.office.pass(Duration.ofMinutes(31));
        assertThat(desk.store().crls(mainland.country()))
                .extracting(Store.Crl::number)
                .containsExactly("10", "150", "190");
    }

    @Test
    void onlyACurrentCrlOfATrustedCscaIsAGoodFetch() {
        Abroad csca = desk.trusting(Abroad.state());
        desk.take(csca.crl(190));
        files.put("/old.crl", csca.crl(100).encoded());
        files.put("/forged.crl", csca.successor("ECDSA-P256").crl(195).encoded());
        files.put("/link.crl", csca.link(csca.successor("ECDSA-P256")).encoded());
        files.put("/huge.crl", new byte[17 << 20]);

        assertThat(problemWith("/old.crl")).contains("a newer CRL");
        assertThat(problemWith("/forged.crl")).contains("no key in the store verifies");
        assertThat(problemWith("/link.crl")).contains("not a CRL");
        assertThat(problemWith("/huge.crl")).contains("could not be fetched");
        assertThat(problemWith("/moved.crl")).contains("302", "/elsewhere.crl");

        assertThat(requests).doesNotContain("/elsewhere.crl");
        assertThat(desk.store().crls(csca.country()))
                .extracting(Store.Crl::number)
                .containsExactly("190", "100");
        assertThat(desk.store().certificates(csca.country())).hasSize(1);
        assertThat(desk.office.warnings()).contains("crl-source-failing");
    }

    @Test
    void aFetchedCrlThatRevokesTheKeyThatSignedItIsKept() {
        Abroad csca = desk.trusting(Abroad.state());
        files.put("/last.crl", csca.crl(190, csca.certificate()).encoded());

        administrator.fetch(
                administrator.approveCrlSource(url("/last.crl"), null).id());

        assertThat(desk.anchor(csca).status()).isEqualTo("revoked");
    }

    @Test
    void aSourceIsAPlainWebAddressApprovedOnce() {
        administrator.approveCrlSource(url("/a.crl"), null);

        Expect.refusal(409, "approved already", () -> administrator.approveCrlSource(url("/a.crl"), null));
        Expect.invalid(
                "url",
                "http or https",
                () -> administrator.approveCrlSource(url("/a.crl").replace("http", "ldap"), null));
        Expect.invalid(
                "url",
                "password",
                () -> administrator.approveCrlSource(url("/a.crl").replace("//", "//name:secret@"), null));
        Expect.invalid("url", "not a URL", () -> administrator.approveCrlSource(url("/a b.crl"), null));
    }

    private String problemWith(String path) {
        return administrator
                .fetch(administrator.approveCrlSource(url(path), null).id())
                .problem();
    }

    private String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }
}

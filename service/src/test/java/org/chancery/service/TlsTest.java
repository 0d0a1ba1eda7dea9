package org.chancery.service;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import org.chancery.client.Access;
import org.chancery.client.ChanceryClient;
import org.chancery.service.installation.Watch;
import org.chancery.service.transport.ServerCertificate;
import org.chancery.service.transport.TlsSettings;
import org.chancery.service.transport.Transport;
import org.chancery.testkit.Command;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.TlsAuthority;
import org.chancery.testkit.TlsAuthority.Holder;
import org.chancery.tls.Identity;
import org.chancery.tls.KeyExchange;
import org.chancery.tls.Pem;
import org.chancery.tls.Tls;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** A second replica of the shared installation, which speaks TLS and believes a proxy. */
class TlsTest {
    private static final Office OFFICE = Office.shared();
    private static final TlsAuthority AUTHORITY = new TlsAuthority(Office.scratch("tls"));
    private static final Holder SERVER = AUTHORITY.server("server");

    private static Service service;

    @BeforeAll
    static void start() {
        service = Service.start(OFFICE.settings.withTransport(transport(SERVER)));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void openSslAgreesOnTls13AndTheHybridKeyExchange() {
        assertThat(connect().succeeded())
                .contains("Negotiated TLS1.3 group: X25519MLKEM768", "TLS_AES_256_GCM_SHA384", "Verification: OK");
        assertThat(connect("-groups", "X25519:X25519MLKEM768").succeeded())
                .as("even where the client puts it second")
                .contains("Negotiated TLS1.3 group: X25519MLKEM768");
    }

    @Test
    void aClassicalClientConnectsButNoneWithAnOlderVersion() {
        assertThat(connect("-groups", "P-256").succeeded()).contains("TLSv1.3", "prime256v1");
        assertThat(OpenSsl.runOld("s_client", "-connect", service.url().getAuthority())
                        .succeeded())
                .contains("TLSv1.3", "X25519");
        assertThat(connect("-tls1_2").err()).contains("alert protocol version");
    }

    @Test
    void aBrowserNeedsNoCertificateAndIsToldToKeepToTls() throws Exception {
        HttpResponse<String> page = get(context(null), "/console/sign-in");

        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(page.headers().firstValue("Strict-Transport-Security")).contains("max-age=31536000");
        assertThat(page.headers().firstValue("Set-Cookie").orElseThrow()).contains("; Secure");
    }

    @Test
    void aRenewedCertificateIsTakenUpAndAnUnfitOneIsNot() throws IOException {
        Holder renewed =
                AUTHORITY.issue("renewed", List.of("-newkey", "rsa:2048"), "-addext", "subjectAltName=IP:127.0.0.1");
        Files.copy(renewed.certificate(), SERVER.certificate(), REPLACE_EXISTING);
        assertThat(serversWarnings(Instant.now()))
                .singleElement()
                .asString()
                .contains("keeps its earlier", "does not belong");
        assertThat(connect().succeeded()).contains("subject=CN=server");

        Files.copy(renewed.key(), SERVER.key(), REPLACE_EXISTING);
        Instant deadline = Instant.now().plusSeconds(60);
        while (!connect().succeeded().contains("subject=CN=renewed")) {
            assertThat(Instant.now()).isBefore(deadline);
        }
        assertThat(serversWarnings(Instant.now())).isEmpty();
        assertThat(serversWarnings(Instant.now().plus(Duration.ofDays(70))))
                .singleElement()
                .asString()
                .contains("runs out");
    }

    @Test
    void whatIsUnsafeOrUnfitStopsTheStartBeforeAnythingIsMade() {
        Path data = Office.scratch("unsafe").resolve("data");
        Settings settings = Settings.local(data, 0);

        assertThatThrownBy(() -> Service.start(settings.withAddress(InetAddress.ofLiteral("0.0.0.0"))))
                .hasMessageContainingAll("beyond loopback", "--tls-certificate", "--behind-tls-proxy");
        assertThatThrownBy(() -> Service.start(settings.withTransport(transport(AUTHORITY.client("a-client")))))
                .hasMessageContaining("lacks serverAuth");
        assertThat(data).doesNotExist();
    }

    @Test
    void aRegisteredCertificateIsAMachineOfItsFacilityUntilItIsRevoked() throws Exception {
        Holder line = AUTHORITY.client("line-1");
        ChanceryClient machine = ChanceryClient.of(service.url(), context(line));
        assertThatThrownBy(machine::installation).hasMessageContaining("is not registered");

        Access.CreatedToken created = register(line, null);
        Access.Token token = created.token();
        assertThat(created.secret()).isNull();
        assertThat(token.expiresAt())
                .isEqualTo(Pem.certificates(line.certificate())
                        .getFirst()
                        .getNotAfter()
                        .toInstant());
        assertThat(OpenSsl.run("x509", "-in", line.certificate(), "-noout", "-fingerprint", "-sha256")
                        .succeeded()
                        .replace(":", ""))
                .containsIgnoringCase(token.certificate().fingerprint());
        assertThat(machine.installation().state()).isEqualTo("UTO");
        assertThatThrownBy(() -> machine.access().tokens()).hasMessageContaining("needs the role");
        assertThatThrownBy(() -> machine.ceremonies().approve(UUID.randomUUID(), "0".repeat(64), "000000"))
                .hasMessageContaining("needs the role officer");
        assertThatThrownBy(() -> register(line, null)).hasMessageContaining("registered already");

        OFFICE.requester.access().revokeToken(token.id());
        assertThatThrownBy(machine::installation).hasMessageContaining("revoked");
        assertThat(OFFICE.sql()
                        .sql("select action || details from audit_records where subject = ? order by id")
                        .param(token.id().toString())
                        .query(String.class)
                        .list())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains("token.created", token.certificate().fingerprint()),
                        second -> assertThat(second).contains("token.revoked"));
    }

    @Test
    void aCertificateCountsOnlyInItsTimeAndItsEndIsAnnounced() {
        Holder line = AUTHORITY.client("line-2");
        UUID id = register(line, 10).token().id();
        assertThat(OFFICE.warnings()).contains("client-certificate");

        OFFICE.sql()
                .sql("update api_tokens set expires_at = created_at where id = ?")
                .param(id)
                .update();
        assertThatThrownBy(ChanceryClient.of(service.url(), context(line))::installation)
                .hasMessageContaining("expired");
        OFFICE.requester.access().revokeToken(id);
        assertThat(OFFICE.warnings()).doesNotContain("client-certificate");
    }

    @Test
    void onlyTheHandshakeShowsACertificateAndItOpensNeitherConsoleNorAPagesRequest() throws Exception {
        Holder line = AUTHORITY.client("line-3");
        String fingerprint = register(line, null).token().certificate().fingerprint();
        String pem = URLEncoder.encode(Files.readString(line.certificate()), StandardCharsets.UTF_8);
        String path = "/api/v1/installation";

        assertThat(get(context(line), path).statusCode()).isEqualTo(200);
        for (String header : List.of(
                "X-SSL-Client-Cert",
                "X-Forwarded-Client-Cert",
                "ssl_client_cert",
                "Client-Cert",
                "jakarta.servlet.request.X509Certificate")) {
            assertThat(get(context(null), path, header, pem).statusCode())
                    .as(header)
                    .isEqualTo(401);
        }
        assertThat(get(context(null), path, "Authorization", "Bearer " + fingerprint)
                        .statusCode())
                .isEqualTo(401);
        assertThat(get(context(AUTHORITY.client("line-3")), path).statusCode())
                .as("the same name and issuer")
                .isEqualTo(401);
        assertThat(get(context(line), path, "Sec-Fetch-Site", "cross-site").statusCode())
                .isEqualTo(401);
        assertThat(get(context(line), "/console/overview")
                        .headers()
                        .firstValue("Location")
                        .orElseThrow())
                .contains("sign-in");
        assertThat(get(context(line), path, "Authorization", "Bearer wrong").statusCode())
                .isEqualTo(401);
    }

    @Test
    void whatIsNoUsableCertificateIsNotRegistered() throws IOException {
        Holder old = AUTHORITY.issue(
                "old", TlsAuthority.P256, "-not_before", "20200101000000Z", "-not_after", "20210101000000Z");
        Path text = Files.writeString(old.key().resolveSibling("text"), "no certificate");

        assertThatThrownBy(() -> register(old, null)).hasMessageContaining("expired at 2021");
        assertThatThrownBy(() -> register(new Holder(old.key(), old.key()), null))
                .hasMessageContaining("holds a private key");
        assertThatThrownBy(() -> register(new Holder(text, text), null)).hasMessageContaining("no X.509 certificate");
        assertThatThrownBy(() -> register(AUTHORITY.issue("weak", List.of("-newkey", "rsa:1024")), null))
                .hasMessageContaining("2048");
    }

    @Test
    @Tag("slow")
    void aStrangerKeepsNobodyOutAtTheirOwnDeskAndGainsNothingByManyAddresses() throws Exception {
        String name = Office.unique("auditor-");
        String password =
                OFFICE.requester.access().createPerson(name, List.of("auditor")).password();
        assertThat(signIn(name, password, "192.0.2.1")).isEqualTo(200);
        for (int stranger = 10; stranger < 15; stranger++) {
            assertThat(signIn(name, "a guess", "192.0.2.1, 192.0.2." + stranger))
                    .isEqualTo(401);
        }

        assertThat(signIn(name, password, "192.0.2.1")).isEqualTo(200);
        assertThat(signIn(name, password, "192.0.2.99")).isEqualTo(401);
        OFFICE.clock.advance(Duration.ofMinutes(1));
        assertThat(signIn(name, password, "192.0.2.99")).isEqualTo(200);
    }

    private static int signIn(String name, String password, String forwardedFor) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(service.url() + "/api/v1/sessions"))
                .headers("Content-Type", "application/json", "X-Forwarded-For", forwardedFor)
                .POST(HttpRequest.BodyPublishers.ofString(
                        JsonMapper.shared().writeValueAsString(Map.of("name", name, "password", password))))
                .build();
        try (HttpClient http = HttpClient.newBuilder().sslContext(context(null)).build()) {
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
        }
    }

    @Test
    @Tag("slow")
    void anAdministratorRegistersACertificateAtTheConsole() {
        Holder line = AUTHORITY.client("line-4");
        String facility = OFFICE.requester
                .access()
                .createFacility(Office.unique("works-"))
                .name();

        Browser.of(Visitor.withRole(OFFICE, "administrator"))
                .open("/console/access/tokens/certificate")
                .check("certificate")
                .fill("Name", "line-4")
                .select("Facility", facility)
                .tick("Submitter")
                .upload("Certificate", line.certificate())
                .press("Register the certificate")
                .await("is registered")
                .check("tokens-and-certificates");

        assertThat(ChanceryClient.of(service.url(), context(line))
                        .installation()
                        .state())
                .isEqualTo("UTO");
    }

    private static Access.CreatedToken register(Holder holder, Integer days) {
        try {
            String facility = OFFICE.requester
                    .access()
                    .createFacility(Office.unique("works-"))
                    .name();
            byte[] certificate = Files.readAllBytes(holder.certificate());
            return OFFICE.requester
                    .access()
                    .createToken(new Access.NewToken("line", facility, List.of("submitter"), days, certificate));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static List<String> serversWarnings(Instant now) {
        return service.part(ServerCertificate.class).warnings(now).stream()
                .map(Watch.Warning::message)
                .toList();
    }

    private static Transport transport(Holder server) {
        var tls = new TlsSettings(
                server.certificate(), server.key(), Optional::empty, KeyExchange.HYBRID_PREFERRED, true);
        return new Transport(Optional.of(tls), true);
    }

    private static SSLContext context(Holder client) {
        Optional<Identity> identity = Optional.ofNullable(client)
                .map(own -> Identity.read(own.certificate(), own.key(), Optional.empty(), Instant.now()));
        return Tls.client(Pem.certificates(AUTHORITY.certificate()), identity, KeyExchange.HYBRID_REQUIRED);
    }

    private static HttpResponse<String> get(SSLContext context, String path, String... header) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(service.url() + path));
        try (HttpClient http = HttpClient.newBuilder().sslContext(context).build()) {
            return http.send(
                    (header.length == 0 ? request : request.headers(header)).build(),
                    HttpResponse.BodyHandlers.ofString());
        }
    }

    private static Command.Result connect(Object... options) {
        var words = new ArrayList<Object>(
                List.of("s_client", "-connect", service.url().getAuthority()));
        words.addAll(List.of("-CAfile", AUTHORITY.certificate(), "-verify_ip", "127.0.0.1", "-verify_return_error"));
        words.addAll(List.of(options));
        return OpenSsl.run(words.toArray());
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.cli.Installed.chancery;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.service.postgres.EmbeddedPostgres;
import org.chancery.testkit.Command;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.TlsAuthority;
import org.chancery.testkit.TlsAuthority.Holder;
import org.chancery.testkit.Tokens;
import org.chancery.tls.KeyExchange;
import org.chancery.tls.Pem;
import org.chancery.tls.Tls;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An installation as the manual would have it, in processes that are configured by the environment alone. */
@Tag("slow")
class HardenedTest {
    private static final String KEY_PASSWORD = "canary of the TLS key";
    private static final String WRONG_PASSWORD = "canary of a slip of the finger";

    private final Path folder = Installed.scratch("hardened");
    private final TlsAuthority authority = new TlsAuthority(folder);
    private final List<String> secrets = new ArrayList<>(List.of(KEY_PASSWORD, WRONG_PASSWORD));
    private final List<String> seen = new ArrayList<>();

    @Test
    void anAgentWorksOverMutualTlsAndNoSecretShowsAnywhere() throws Exception {
        Path data = folder.resolve("data");
        secrets.add(Files.readString(Tokens.provision(data.resolve("vaults")).resolve("post-quantum/pin"))
                .strip());
        try (EmbeddedPostgres database = EmbeddedPostgres.start(folder.resolve("postgres"))) {
            secrets.addAll(List.of(database.password(), database.servicePassword()));
            assertThat(run(chancery("migrate", "--service-role", database.serviceUser())
                                    .with("CHANCERY_DATABASE_URL", database.jdbcUrl())
                                    .with("CHANCERY_DATABASE_USER", database.user())
                                    .with("CHANCERY_DATABASE_PASSWORD_FILE", folder.resolve("postgres/password")))
                            .succeeded())
                    .contains("is now at version");

            try (var served = new Served(data, environment(database))) {
                var client = ChanceryClient.of(
                        URI.create(served.url),
                        Tls.client(
                                Pem.certificates(authority.certificate()),
                                Optional.empty(),
                                KeyExchange.HYBRID_REQUIRED));
                var staff = new Staff();
                client.as(served.started.get("bootstrapSecret").asString())
                        .initialize(staff.setup(
                                List.of("csca", "signer", "pkd"),
                                List.of("post-quantum"),
                                Csca.NewKey.of("ML-DSA-44", "post-quantum"),
                                null));
                assertThatThrownBy(() -> client.access().signIn("officer-0", WRONG_PASSWORD))
                        .hasMessageNotContaining(WRONG_PASSWORD);
                secrets.add(staff.signIn(client).facility());
                secrets.addAll(List.of(
                        staff.token,
                        staff.officers.getFirst().password(),
                        staff.officers.getFirst().secondFactor()));
                staff.certifySigner(100);

                onlyTheHybridAndOnlyATrustedServiceWillDo(served);
                aLineWithNoTokenWritesChips(served, staff);
                theServiceReachesOnlyTrustedHttpsServers(staff);

                seen.add(commandLines());
                seen.add(Files.readString(served.log));
            }
            seen.add(Files.readString(folder.resolve("postgres/postgres.log")));
        }
        assertThat(String.join("\n", seen)).contains("postgres", "serve").doesNotContain(secrets);
    }

    private Map<String, String> environment(EmbeddedPostgres database) throws IOException {
        Holder server = authority.server("server");
        Path password = Files.writeString(folder.resolve("key.password"), KEY_PASSWORD + "\n");
        Path key = folder.resolve("encrypted.key");
        OpenSsl.run("pkey", "-in", server.key(), "-aes256", "-passout", "file:" + password, "-out", key)
                .succeeded();
        Path store = folder.resolve("trust.jks");
        Command.of(
                        Path.of(System.getProperty("java.home"), "bin", "keytool"),
                        "-importcert",
                        "-noprompt",
                        "-file",
                        authority.certificate(),
                        "-keystore",
                        store,
                        "-storetype",
                        "JKS",
                        "-storepass",
                        "unneeded")
                .run()
                .succeeded();

        var environment = new HashMap<String, String>();
        environment.put("CHANCERY_DATABASE_URL", database.jdbcUrl() + "?password=" + database.servicePassword());
        environment.put("CHANCERY_DATABASE_USER", database.serviceUser());
        environment.put("CHANCERY_TLS_CERTIFICATE", server.certificate().toString());
        environment.put("CHANCERY_TLS_KEY", key.toString());
        environment.put("CHANCERY_TLS_KEY_PASSWORD", KEY_PASSWORD);
        environment.put("CHANCERY_TLS_REQUIRE_HYBRID", "true");
        environment.put("CHANCERY_TLS_CLIENT_CERTIFICATES", "true");
        environment.put("JDK_JAVA_OPTIONS", "-Djavax.net.ssl.trustStore=" + store);
        return environment;
    }

    private void onlyTheHybridAndOnlyATrustedServiceWillDo(Served served) {
        String address = URI.create(served.url).getAuthority();
        assertThat(OpenSsl.run("s_client", "-connect", address).succeeded())
                .contains("Negotiated TLS1.3 group: X25519MLKEM768");
        assertThat(OpenSsl.run("s_client", "-connect", address, "-groups", "X25519")
                        .err())
                .contains("handshake failure");
        assertThatThrownBy(() -> served.client().as("any").installation())
                .hasMessageContaining("is not trusted: its certificate, from CN=authority");
    }

    private void aLineWithNoTokenWritesChips(Served served, Staff staff) throws IOException {
        Holder line = authority.client("line");
        run(calling(
                                served,
                                "token",
                                "create",
                                "line-1",
                                "--facility",
                                "works",
                                "--roles",
                                "submitter,agent",
                                "--certificate",
                                line.certificate())
                        .with("CHANCERY_TOKEN", staff.token))
                .succeeded();
        Path holders = folder.resolve("holders");
        Cli.run("batch", "specimens", holders, "--documents", 3).succeeded();

        run(showing(line, calling(served, "batch", "submit", holders.resolve("batch.csv"))))
                .succeeded();
        Command.Result agent = run(showing(line, calling(served, "agent", "--encoder", "virtual", "--once", "--json")));

        assertThat(agent.status()).as(agent.err()).isZero();
        assertThat(Cli.json(agent).get("encoded").asInt()).isEqualTo(3);
    }

    private void theServiceReachesOnlyTrustedHttpsServers(Staff staff) throws IOException, InterruptedException {
        Holder misnamed = authority.issue("misnamed", TlsAuthority.P256, "-addext", "subjectAltName=DNS:other.example");
        try (var good = new HttpsStub(authority.server("receiver"));
                var bad = new HttpsStub(misnamed)) {
            assertThat(announce(staff, good.url("/hook"))).isEqualTo("delivered");
            assertThat(announce(staff, bad.url("/hook"))).isNotEqualTo("delivered");
            assertThat(fetch(staff, good.url("/a.crl"))).contains("HTTP status 204");
            assertThat(fetch(staff, bad.url("/a.crl"))).contains("No subject alternative names matching");
            assertThat(bad.requests()).isZero();
        }
    }

    private String announce(Staff staff, String url) throws InterruptedException {
        var webhooks = staff.requester.webhooks();
        var created = webhooks.create("works", url);
        secrets.add(created.secret());
        webhooks.test(created.webhook().id());
        for (Instant end = Instant.now().plusSeconds(120); Instant.now().isBefore(end); Thread.sleep(100)) {
            var delivery = webhooks.deliveries(created.webhook().id()).getFirst();
            if (delivery.deliveredAt() != null || delivery.failure() != null) {
                return delivery.deliveredAt() != null ? "delivered" : delivery.failure();
            }
        }
        throw new AssertionError("No attempt was made at " + url);
    }

    private static String fetch(Staff staff, String url) {
        var trust = staff.requester.trust();
        return trust.fetch(trust.approveCrlSource(url, null).id()).problem();
    }

    private Command calling(Served served, Object... words) {
        return chancery(words).with("CHANCERY_SERVER", served.url).with("CHANCERY_CA_FILE", authority.certificate());
    }

    private static Command showing(Holder holder, Command command) {
        return command.with("CHANCERY_CLIENT_CERTIFICATE", holder.certificate())
                .with("CHANCERY_CLIENT_KEY", holder.key());
    }

    private Command.Result run(Command command) {
        Command.Result result = command.in(folder).with("CHANCERY_DEBUG", 1).run();
        seen.addAll(List.of(result.out(), result.err()));
        return result;
    }

    /** Of every process that this test started, as {@code ps} shows them. */
    private static String commandLines() {
        var lines = new StringBuilder();
        try (Stream<ProcessHandle> processes = ProcessHandle.current().descendants()) {
            processes.forEach(process -> {
                try {
                    lines.append(Files.readString(
                            Path.of("/proc/" + process.pid() + "/cmdline"), StandardCharsets.ISO_8859_1));
                } catch (IOException ended) {
                    lines.append("(ended)");
                }
            });
        }
        return lines.toString();
    }
}

package org.chancery.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The packaged service, in the pods that the chart renders for its examples. Kryoptic plays the vendor's HSM. */
@Tag("slow")
class ChartStartTest {
    private static final String DATABASE = "postgres.print.example";
    private static final String SERVICE = "utopia-chancery.default.svc";
    private static final String SIGNER = """
            hsm:
              volumes:
                - {name: credentials, mountPath: /etc/vendor, source: {secret: {secretName: hsm-client}}}
                - {name: token, mountPath: /mnt/token, writable: true, source: {persistentVolumeClaim: {claimName: token}}}
            vaults:
              - name: online
                module: /opt/hsm/lib/libvendor.so
                token: post-quantum
                pin: {name: hsm-pins, key: signer}
                env: {KRYOPTIC_CONF: /etc/vendor/client.cfg}
            """;

    private final Path desk = Tools.scratch("desk");
    private final String bootstrapSecret = UUID.randomUUID().toString();
    private final String ownersPassword = UUID.randomUUID().toString();
    private final String servicesPassword = UUID.randomUUID().toString();
    private Network network;
    private Cluster cluster;

    @BeforeEach
    void prepareWhatTheChartRefersTo() throws IOException {
        network = new Network(List.of(DATABASE, SERVICE));
        cluster = new Cluster(network, Map.of("/opt/vendor/lib/libvendor.so", Dockerfile.module("kryoptic")));
        Path token = Tokens.provision(Tools.scratch("hsm")).resolve("post-quantum");
        String pin = Files.readString(token.resolve("pin"));
        String config = Files.readString(token.resolve("config")).replace(token + "/store", "/mnt/token");

        cluster.putClaim("token", token.resolve("store"));
        cluster.putSecret("hsm-client", Map.of("client.cfg", config));
        cluster.putSecret("hsm-pins", Map.of("signer", pin, "pkd", pin));
        cluster.putSecret("chancery-bootstrap", Map.of("secret", bootstrapSecret));
        cluster.putSecret("chancery-database", Map.of("password", servicesPassword));
        cluster.putSecret("chancery-database-owner", Map.of("password", ownersPassword));
        cluster.putSecret("database-ca", Map.of("ca.crt", certificate(DATABASE)));
        cluster.putSecret(
                "signer-tls",
                Map.of("tls.crt", certificate(SERVICE), "tls.key", Files.readString(desk.resolve(SERVICE + ".key"))));
        startDatabase();
    }

    @AfterEach
    void stopEverything() throws IOException {
        network.close();
    }

    @Test
    void twoReplicasAreMigratedSetUpWithOneSecretAndReplaced() throws Exception {
        // The pods share one loopback here, so the second is rendered with another port.
        Release release = signer(8303);
        cluster.migrate(release).succeeded();
        Cluster.Pod first = cluster.start(release, "first");
        Cluster.Pod second = cluster.start(signer(8304), "second");
        first.awaitProbes();
        second.awaitProbes();

        setUpForProduction(first);
        chancery(second, "login one --password-file one.password --save one.token");
        chancery(second, "facility add works --token-file one.token");
        chancery(second, "signer create --facility works --algorithm ML-DSA-44 --vault online --token-file one.token");
        chancery(
                second,
                "token create prometheus --facility works --roles monitor --save monitor.token --token-file one.token");
        assertThat(scrape(release.one("ServiceMonitor").at("/spec/endpoints/0"), first))
                .contains("chancery_");

        cluster.deleteSecret("chancery-bootstrap");
        assertThat(cluster.migrate(release).succeeded()).contains("already");
        second.delete();
        first.delete();
        Cluster.Pod replaced = cluster.start(release, "first");
        replaced.awaitProbes();

        assertThat(attempt(replaced, "warnings --json --token-file one.token").out())
                .contains("recovery-code-missing")
                .doesNotContain("high-water", "database-");
        for (Cluster.Pod pod : List.of(first, second, replaced)) {
            assertThat(pod.running().log())
                    .contains("Serving at")
                    .doesNotContain(bootstrapSecret, servicesPassword, "chancery_bootstrap_");
        }
    }

    @Test
    void aReplicaBehindAProxyPassesItsProbesInTheClear() throws Exception {
        cluster.putClaim("pkd-state", Tools.scratch("state"));
        cluster.putClaim("pkd-inbox", Tools.scratch("inbox"));
        cluster.putSecret("oidc", Map.of("secret", UUID.randomUUID().toString()));
        Release release = Release.of(
                "--values",
                "helm/examples/pkd.yaml",
                "--set",
                "database.encryption=by-proxy,database.host=" + DATABASE);

        cluster.migrate(release).succeeded();

        cluster.start(release, "pkd").awaitProbes();
    }

    private Release signer(int port) throws IOException {
        Path values = Files.writeString(desk.resolve("values.yaml"), SIGNER + "port: " + port);
        return Release.of("--values", "helm/examples/signer.yaml", "--values", values.toString());
    }

    private void setUpForProduction(Cluster.Pod pod) throws IOException {
        Files.writeString(desk.resolve("bootstrap"), bootstrapSecret);
        var command = new StringBuilder("init --token-file bootstrap --purpose production --roles signer --state NLD"
                + " --organization Specimen --contact csca@authority.example --vault online --save-second-factors .");
        for (String officer : List.of("one", "two", "three")) {
            Files.writeString(
                    desk.resolve(officer + ".password"), UUID.randomUUID().toString());
            command.append(" --officer %s=%s.password".formatted(officer, officer));
        }
        chancery(pod, command.toString());
    }

    private String scrape(JsonNode endpoint, Cluster.Pod pod) throws IOException {
        String url = "%s://%s:%d%s"
                .formatted(
                        endpoint.get("scheme").asString(),
                        endpoint.at("/tlsConfig/serverName").asString(),
                        pod.port(),
                        endpoint.get("path").asString());
        String script = "sed 's/^/Authorization: Bearer /' monitor.token | curl -fsS -H @- --cacert %s.crt %s"
                .formatted(SERVICE, url);
        return network.run(atDesk().entryPoint(List.of("sh", "-c", script))).succeeded();
    }

    private String chancery(Cluster.Pod pod, String words) throws IOException {
        return attempt(pod, words).succeeded();
    }

    private Result attempt(Cluster.Pod pod, String words) throws IOException {
        return network.run(atDesk().set("CHANCERY_SERVER", "https://" + SERVICE + ":" + pod.port())
                .set("CHANCERY_CA_FILE", SERVICE + ".crt")
                .arguments(List.of(words.split(" ", -1))));
    }

    private Container atDesk() throws IOException {
        return Dockerfile.container("service")
                .tmpfs("/tmp")
                .mount(desk, "/desk", true)
                .in("/desk");
    }

    /** With TLS, and with the roles that the manual has its administrator make. */
    private void startDatabase() throws IOException {
        Files.writeString(desk.resolve("superuser"), UUID.randomUUID().toString());
        Path roles = Files.writeString(
                desk.resolve("roles.sql"),
                Tools.commandsUnder("kubernetes.md", "Before the first install")
                        .replace("OWNER PASSWORD", ownersPassword)
                        .replace("SERVICE PASSWORD", servicesPassword));
        String files = "/desk/" + DATABASE;
        network.start(Dockerfile.postgres()
                        .user("999")
                        .set("POSTGRES_USER", "administrator")
                        .set("POSTGRES_DB", "administrator")
                        .set("POSTGRES_PASSWORD_FILE", "/desk/superuser")
                        .tmpfs("/tmp")
                        .tmpfs("/var/lib/postgresql")
                        .mount(desk, "/desk", false)
                        .mount(roles, "/docker-entrypoint-initdb.d/roles.sql", false)
                        .arguments(List.of(
                                "postgres",
                                "--ssl=on",
                                "--ssl_cert_file=" + files + ".crt",
                                "--ssl_key_file=" + files + ".key")))
                .await(List.of("pg_isready", "--host", DATABASE));
    }

    private String certificate(String host) throws IOException {
        Path file = desk.resolve(host + ".crt");
        var words =
                new ArrayList<Object>(List.of("req", "-x509", "-newkey", "rsa:3072", "-noenc", "-subj", "/CN=" + host));
        words.addAll(
                List.of("-addext", "subjectAltName=DNS:" + host, "-keyout", desk.resolve(host + ".key"), "-out", file));
        OpenSsl.run(words.toArray()).succeeded();
        return Files.readString(file);
    }
}

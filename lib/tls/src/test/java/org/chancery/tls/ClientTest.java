package org.chancery.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.tls.KeyExchange.HYBRID_PREFERRED;
import static org.chancery.tls.KeyExchange.HYBRID_REQUIRED;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.TlsAuthority;
import org.chancery.testkit.TlsAuthority.Holder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our client against {@code openssl s_server}, whose page tells what was agreed. */
class ClientTest {
    @TempDir
    static Path folder;

    static TlsAuthority authority;
    static Holder server;

    @BeforeAll
    static void issue() {
        authority = new TlsAuthority(folder);
        server = authority.server("server");
    }

    @Test
    void theClientPutsTheHybridFirstAndSettlesForLessOnlyIfAllowed() throws Exception {
        assertThat(page(server, client(HYBRID_PREFERRED), "-groups", "X25519MLKEM768"))
                .contains("TLSv1.3", "Supported groups: X25519MLKEM768:x25519:", "Shared groups: X25519MLKEM768");
        assertThat(page(server, client(HYBRID_PREFERRED), "-groups", "P-384")).contains("Shared groups: secp384r1");
        assertThatThrownBy(() -> page(server, client(HYBRID_REQUIRED), "-groups", "X25519"))
                .hasStackTraceContaining("handshake_failure");
        assertThatThrownBy(() -> page(server, client(HYBRID_PREFERRED), "-tls1_2"))
                .hasStackTraceContaining("protocol_version");
    }

    @Test
    void aServerOfAnotherNameOrAuthorityOrPastItsTimeIsRefused() {
        Holder elsewhere =
                authority.issue("127.0.0.1", TlsAuthority.P256, "-addext", "subjectAltName=DNS:other.example");
        Holder old = authority.issue(
                "old",
                TlsAuthority.P256,
                "-addext",
                "subjectAltName=IP:127.0.0.1",
                "-not_before",
                "20200101000000Z",
                "-not_after",
                "20210101000000Z");

        assertThatThrownBy(() -> page(elsewhere, client(HYBRID_PREFERRED)))
                .hasStackTraceContaining("No subject alternative name found matching IP address 127.0.0.1");
        assertThatThrownBy(() -> page(old, client(HYBRID_PREFERRED))).hasStackTraceContaining("expired");
        assertThatThrownBy(() -> page(server, Tls.client(List.of(), Optional.empty(), HYBRID_PREFERRED)))
                .hasStackTraceContaining("not issued by a trusted authority");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rsa:2048", "ed25519", "ec -pkeyopt ec_paramgen_curve:P-384"})
    void theClientProvesEachKindOfKey(String kind) throws Exception {
        Holder line = authority.issue("line", List.of(("-newkey " + kind).split(" ", -1)));
        Identity identity = Identity.read(line.certificate(), line.key(), Optional.empty(), Instant.now());
        SSLContext client =
                Tls.client(Pem.certificates(authority.certificate()), Optional.of(identity), HYBRID_REQUIRED);

        assertThat(page(server, client, "-Verify", 1, "-verify_return_error", "-CAfile", authority.certificate()))
                .contains("Subject: CN=line");
    }

    @Test
    void theRestOfTheJvmKeepsItsOwnTls() throws Exception {
        page(server, client(HYBRID_REQUIRED));

        assertThat(Security.getProviders()).extracting(Provider::getName).doesNotContain("BC", "BCJSSE");
        assertThat(SSLContext.getDefault().getProvider().getName()).isEqualTo("SunJSSE");
    }

    private static SSLContext client(KeyExchange keyExchange) {
        return Tls.client(Pem.certificates(authority.certificate()), Optional.empty(), keyExchange);
    }

    private static String page(Holder holder, SSLContext context, Object... options)
            throws IOException, InterruptedException {
        var words = new ArrayList<Object>(List.of("s_server", "-www", "-accept", "127.0.0.1:0"));
        words.addAll(List.of("-cert", holder.certificate(), "-key", holder.key()));
        words.addAll(List.of(options));
        Process openSsl = OpenSsl.start(words.toArray());
        try (HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(context)
                .build()) {
            String address = openSsl.inputReader()
                    .lines()
                    .filter(line -> line.startsWith("ACCEPT "))
                    .findFirst()
                    .orElseThrow();
            URI url = URI.create(address.replace("ACCEPT ", "https://"));
            return http.send(
                            HttpRequest.newBuilder(url)
                                    .timeout(Duration.ofSeconds(60))
                                    .build(),
                            BodyHandlers.ofString())
                    .body();
        } finally {
            openSsl.destroy();
        }
    }
}

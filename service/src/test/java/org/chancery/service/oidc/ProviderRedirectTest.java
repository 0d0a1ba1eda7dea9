package org.chancery.service.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.chancery.service.api.Problem;
import org.chancery.testkit.Bystander;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProviderRedirectTest {
    private final List<String> asked = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"/.well-known/openid-configuration", "/token", "/keys"})
    void noRedirectOfTheIdentityProviderIsFollowed(String moved) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        try (var elsewhere = new Bystander()) {
            URI issuer = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
            server.createContext("/", exchange -> answer(exchange, issuer, moved, elsewhere));
            server.start();
            var provider =
                    new IdentityProvider(new OidcSettings(issuer, "chancery", "a secret", issuer, "groups", Map.of()));

            assertThatThrownBy(() ->
                            provider.finish(new IdentityProvider.Attempt("/back", "s", "n", "v".repeat(43)), "code"))
                    .isInstanceOf(Problem.class);

            assertThat(asked).endsWith(moved);
            assertThat(elsewhere.calls()).isZero();
        } finally {
            server.stop(0);
        }
    }

    private void answer(HttpExchange exchange, URI issuer, String moved, Bystander elsewhere) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            asked.add(path);
            String token =
                    encoded("{\"alg\":\"RS256\"}") + "." + encoded("{\"sub\":\"s\"}") + "." + encoded("unsigned");
            String body = path.equals("/token")
                    ? "{\"access_token\":\"a\",\"token_type\":\"Bearer\",\"id_token\":\"" + token + "\"}"
                    : """
                    {"issuer":"@","authorization_endpoint":"@/authorize","token_endpoint":"@/token","jwks_uri":"@/keys",
                     "subject_types_supported":["public"]}""".replace("@", issuer.toString());
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.getResponseHeaders().add("Location", elsewhere.url("http", path));
            exchange.sendResponseHeaders(path.equals(moved) ? 302 : 200, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }

    private static String encoded(String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }
}

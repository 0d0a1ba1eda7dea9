package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.chancery.service.oidc.OidcSettings;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Ports;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Against oidc-provider, a certified OpenID provider. */
class ConsoleProviderTest {
    private static final String LINK = "Sign in with your organization";

    @Test
    void noSettingCanConferTheRightToApproveOrSendTheSecretInTheClear() {
        assertThatThrownBy(() -> settings(1, 2, "ROLES", "officer=chiefs")).hasMessageContaining("Only a ceremony");
        assertThatThrownBy(() -> settings(1, 2, "ROLES", "submitter=all")).hasMessageContaining("can confer only");
        assertThatThrownBy(() -> settings(1, 2, "ROLES", "auditor")).hasMessageContaining("must have the form");
        assertThatThrownBy(() -> settings(1, 2, "ISSUER", "http://id.utopia.example"))
                .hasMessageContaining("https");
        assertThatThrownBy(() -> settings(1, 2, "CLIENT_ID", " ")).hasMessageContaining("CLIENT_ID must be set");
        assertThat(settings(1, 2, "ISSUER", "")).isEmpty();
        assertThat(Visitor.withRole(Office.shared(), "auditor")
                        .get("/console/sign-in/provider")
                        .status())
                .isEqualTo(404);
    }

    @Tag("slow")
    @Test
    void claimsGiveRolesButNeverAnOfficersAccount() throws IOException {
        int providerPort = Ports.free();
        int port = Ports.free();
        try (Office office = Office.utopia()) {
            office.settings = Settings.local(office.settings.data(), port)
                    .withVaults(office.settings.vaults())
                    .withDatabase(office.settings.database())
                    .withClock(office.clock)
                    .withOidc(settings(providerPort, port, "ROLES", "auditor=audit; administrator=it"));
            office.restart();
            assertThat(new Visitor(office).get("/console/sign-in/provider").text())
                    .contains("Local accounts still work");
            Process provider = start(providerPort, office.service.url() + "/console/sign-in/provider/return");
            try {
                rolesFollowTheClaims(office);
                aSignInIsFinishedOnlyByTheBrowserThatBeganIt(office);
            } finally {
                provider.destroy();
            }
        }
    }

    private static void rolesFollowTheClaims(Office office) {
        Browser.stranger(office).open("/console/sign-in").check("sign-in-provider");
        Browser namesake = signIn(office, "s-1", "officer-1", "audit it officer");
        assertThat(namesake.path()).isEqualTo("/console/account");
        assertThat(namesake.texts("dd"))
                .contains("officer-1@oidc")
                .anyMatch(roles -> roles.matches("(?i)administrator.*auditor"))
                .noneMatch(text -> text.matches("(?i).*officer(,.*| .*)?"));
        refusal(401, "wrong", () -> office.anonymous.access().signIn("officer-1@oidc", Office.PASSWORD));
        refusal(422, "name", () -> office.requester.governance().requestOfficer("grant", "officer-1@oidc"));

        assertThat(signIn(office, "s-2", "Officer 1", "audit").text()).contains("officer-1-2@oidc");
        assertThat(signIn(office, "s-1", "renamed", "audit").texts("dd")).contains("officer-1@oidc", "Auditor");
        assertThat(signIn(office, "s-1", "renamed", "canteen").text()).contains("no role here");
        assertThat(signIn(office, "s-3", "stranger", "canteen").text()).contains("no role here");
        office.requester.access().disablePerson("officer-1-2@oidc");
        assertThat(signIn(office, "s-2", "again", "audit").text()).contains("cannot sign in");
        assertThat(office.count("people where name like '%@oidc'")).isEqualTo(2);
    }

    private static void aSignInIsFinishedOnlyByTheBrowserThatBeganIt(Office office) {
        var first = new Visitor(office);
        String state =
                first.get("/console/sign-in/provider").header("Location").replaceAll(".*[?&]state=([^&]+).*", "$1");
        String back = "/console/sign-in/provider/return?code=invented&state=" + state;

        assertThat(new Visitor(office).get(back).text()).contains("not begun in this browser");
        assertThat(first.get(back).text()).contains("invalid_grant");
    }

    private static Browser signIn(Office office, String subject, String name, String groups) {
        return Browser.stranger(office)
                .open("/console/account")
                .press(LINK)
                .fill("Subject", subject)
                .fill("Name", name)
                .fill("Groups", groups)
                .press("Continue");
    }

    private static Optional<OidcSettings> settings(int providerPort, int port, String name, String value) {
        var environment = new HashMap<>(Map.of(
                "CHANCERY_OIDC_ISSUER", "http://127.0.0.1:" + providerPort,
                "CHANCERY_OIDC_CLIENT_ID", "chancery",
                "CHANCERY_OIDC_CLIENT_SECRET", "a test client's secret",
                "CHANCERY_OIDC_ADDRESS", "http://127.0.0.1:" + port,
                "CHANCERY_OIDC_ROLES", "auditor=audit"));
        environment.put("CHANCERY_OIDC_" + name, value);
        return OidcSettings.configured(environment);
    }

    private static Process start(int port, String redirectUri) throws IOException {
        Path log = Office.scratch("provider").resolve("log");
        Process provider = new ProcessBuilder(
                        Checkout.root().resolve("scripts/oidc-provider").toString(), String.valueOf(port), redirectUri)
                .redirectError(log.toFile())
                .start();
        boolean ready = provider.inputReader(UTF_8).lines().anyMatch("ready"::equals);
        assertThat(ready).as(Files.readString(log)).isTrue();
        return provider;
    }
}

package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.chancery.client.Authenticator;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ConsoleFirstRunTest {
    private static final String ORGANIZATION = "Utopia <b>&</b> Isles";

    private final Map<String, Authenticator> authenticators = new HashMap<>();

    @Test
    void theBootstrapSecretLeadsToOfficersTestedVaultsAndACsca() {
        try (Office office = Office.blank(Tokens.folder())) {
            Browser browser = Browser.stranger(office).open("/").check("first-run-secret");
            browser.fill("Bootstrap secret", "a guess").press("Continue");
            assertThat(browser.text()).contains("That is not the bootstrap secret");
            browser.fill("Bootstrap secret", office.service.bootstrapSecret().orElseThrow())
                    .press("Continue");

            describe(browser);
            browser.tick(Office.POST_QUANTUM).check("first-run-vaults").press("Test the vaults");
            assertThat(browser.text()).contains("classical (pkcs11) opened", "post-quantum (pkcs11) opened");
            enrolOfficers(browser, office);
            chooseTheKey(browser);

            assertThat(browser.text()).contains(ORGANIZATION, "ada, ben", "ECDSA-brainpoolP256r1");
            assertThat(office.count("people")).isZero();
            browser.check("first-run-review").press("Set up the installation");

            browser.fill("Name", "ben")
                    .fill("Password", Office.PASSWORD)
                    .fill("Code", code("ben", office))
                    .enter();
            assertThat(browser.texts(".owner")).containsExactly(ORGANIZATION + " · UTO");
            assertThat(browser.check("overview-empty").open("/console/keys").text())
                    .contains("Classical line, generation 1", "Active");
            visitTheEmptyPages(browser);
            assertThat(new Visitor(office).post("/console/first-run/review").text())
                    .contains("set up already");
        }
    }

    private static void describe(Browser browser) {
        browser.fill("Issuing state", "nowhere")
                .fill("Organization", ORGANIZATION)
                .fill("Contact", "csca@utopia.example")
                .fill("Address of the classical CRL", "https://utopia.example/c.crl")
                .fill("Address of the post-quantum CRL", "https://utopia.example/pq.crl")
                .press("Continue")
                .check("first-run-installation");
        assertThat(browser.texts(".field .fault")).singleElement().asString().contains("MRZ code of an issuing state");
        assertThat(browser.value("Organization")).isEqualTo(ORGANIZATION);
        browser.fill("Issuing state", "uto").press("Continue");
    }

    private void enrolOfficers(Browser browser, Office office) {
        browser.check("first-run-officers");
        enrol(browser, "ada", _ -> "000000");
        assertThat(browser.texts(".field .fault")).singleElement().asString().contains("not the code for this secret");
        enrol(browser, "ada", name -> code(name, office));

        assertThat(Chromium.DRIVER.getPageSource())
                .doesNotContain(authenticators.get("ada").secret(), Office.PASSWORD);
        assertThat(browser.texts("main button")).doesNotContain("Continue");
        enrol(browser, "ben", name -> code(name, office));
        browser.check("first-run-officers-enough").press("Continue");
    }

    private void enrol(Browser browser, String name, UnaryOperator<String> code) {
        authenticators.put(
                name,
                new Authenticator(
                        browser.texts(".authenticator code").getFirst().replaceAll("\\s", "")));
        browser.fill("Name", name)
                .fill("Password", Office.PASSWORD)
                .fill("Password again", Office.PASSWORD)
                .fill("Code", code.apply(name))
                .press("Add this officer");
    }

    private static void chooseTheKey(Browser browser) {
        browser.select("Algorithm", "ML-DSA-65")
                .select("Vault", Office.CLASSICAL)
                .press("Continue");
        assertThat(browser.texts(".field .fault")).singleElement().asString().contains("cannot sign with ML-DSA-65");
        browser.select("Algorithm", "ECDSA-brainpoolP256r1")
                .check("first-run-csca")
                .press("Continue")
                .press("Back");
        assertThat(browser.value("Algorithm")).isEqualTo("ECDSA-brainpoolP256r1");
        browser.press("Continue");
    }

    private static void visitTheEmptyPages(Browser browser) {
        for (String page : List.of(
                "approvals",
                "keys/signers",
                "keys/signers/new",
                "keys/requests",
                "keys/crls",
                "keys/exchange",
                "keys/vaults",
                "access/tokens",
                "access/facilities",
                "access/agents")) {
            browser.open("/console/" + page).check(page.replace('/', '-') + "-empty");
            assertThat(browser.texts(".empty")).as(page).isNotEmpty();
        }
    }

    private String code(String name, Office office) {
        return authenticators.get(name).code(office.clock.instant());
    }
}

package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.chancery.service.access.People;
import org.chancery.service.access.Secret;
import org.chancery.service.access.Sessions;
import org.chancery.service.api.Role;
import org.chancery.service.console.Addresses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class ConsoleSessionTest {
    private static final String OVERVIEW = "/console/overview";

    private final Office office = Office.shared();

    @Test
    void anOfficerSignsInByKeyboardAloneWithAPasswordAndACodeAndArrivesWhereTheyWanted() {
        Browser browser = Browser.stranger(office).open("/console/account").check("sign-in");
        assertThat(browser.text()).containsIgnoringCase("Test installation");

        browser.keys(Keys.TAB)
                .keys(Keys.ENTER)
                .keys(Keys.TAB)
                .keys("officer-1", Keys.TAB)
                .keys(Office.PASSWORD)
                .enter();
        assertThat(browser.texts(".refusal a")).containsExactly("Code: is needed, since you have an authenticator");
        assertThat(browser.value("Name")).isEqualTo("officer-1");
        assertThat(browser.value("Password")).isEmpty();
        browser.check("sign-in-refused");

        browser.fill("Password", Office.PASSWORD)
                .fill("Code", office.code("officer-1"))
                .enter();
        assertThat(browser.path()).isEqualTo("/console/account");
        browser.check("account").open("/console/no-such-page").check("not-found");
        assertThat(browser.texts("h1")).containsExactly("There is no such page");
    }

    @Test
    void theInspectionOfAPageCanFail() {
        Browser.stranger(office).open("/console/sign-in");
        Chromium.DRIVER.executeScript("""
                document.querySelector('label').remove();
                document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}));
                """);

        assertThat(Inspection.violations()).anyMatch(violation -> violation.startsWith("label"));
        assertThat(Inspection.errors()).anyMatch(error -> error.contains("Content Security Policy"));
    }

    @Test
    void aCookieDoesNotOpenTheApiNorATokenTheConsole() {
        Visitor officer = Visitor.officer(office, "officer-1");
        var impostor = new Visitor(office);
        impostor.cookie = office.officerToken;

        assertThat(officer.get(OVERVIEW).status()).isEqualTo(200);
        assertThat(officer.get("/api/v1/installation").status()).isEqualTo(401);
        assertThat(office.http(officer.cookie).get("/api/v1/installation").status())
                .isEqualTo(401);
        assertThat(impostor.get(OVERVIEW).status()).isEqualTo(303);
        assertThat(office.http(office.officerToken).get(OVERVIEW).status()).isEqualTo(303);
    }

    @Test
    void aSessionEndsWhenItsPersonIsIdleThoughAPageKeepsRenewingItself() {
        Visitor auditor = Visitor.withRole(office, "auditor");
        auditor.get(OVERVIEW);
        office.clock.advance(Duration.ofMinutes(8));
        assertThat(auditor.get(OVERVIEW, "HX-Request", "true").text()).contains("<h1>Overview");

        office.clock.advance(Duration.ofMinutes(8));
        assertThat(auditor.get(OVERVIEW, "HX-Request", "true").header("HX-Redirect"))
                .startsWith("/console/sign-in");
        assertThat(auditor.get(OVERVIEW).header("Location")).isEqualTo("/console/sign-in?next=%2Fconsole%2Foverview");
    }

    @Test
    void aCodeSignsInOnceAndSigningOutEndsTheSession() {
        String code = office.code("officer-2");
        Visitor officer = new Visitor(office).signedIn("officer-2", Office.PASSWORD, code);
        String cookie = officer.cookie;

        assertThat(new Visitor(office)
                        .post("/console/sign-in", "name", "officer-2", "password", Office.PASSWORD, "code", code)
                        .text())
                .contains("used already");
        officer.post("/console/sign-out");
        officer.cookie = cookie;
        assertThat(officer.get(OVERVIEW).status()).isEqualTo(303);
    }

    @Test
    void guessingAtTheSignInPageIsThrottled() {
        String name = Office.unique("guessed-");
        String password =
                office.requester.access().createPerson(name, List.of("auditor")).password();
        var stranger = new Visitor(office);
        for (int guess = 0; guess < 5; guess++) {
            assertThat(stranger.post("/console/sign-in", "name", name, "password", "not the password", "code", "")
                            .text())
                    .contains("wrong");
        }

        assertThat(stranger.post("/console/sign-in", "name", name, "password", password, "code", "")
                        .text())
                .contains("one try a minute");
        assertThat(stranger.get(OVERVIEW).status()).isEqualTo(303);
    }

    @Test
    @Tag("slow")
    void anotherReplicaServesTheSessionAndItsFormsAndEndsItForBoth() {
        try (Office first = Office.utopia();
                Service second = Service.start(first.settings)) {
            Visitor officer = Visitor.officer(first, "officer-1");
            String cookie = officer.cookie;
            officer.token();

            assertThat(officer.get(second.url() + OVERVIEW).text()).contains("<h1>Overview");
            assertThat(officer.post(second.url() + "/console/sign-out").status())
                    .isEqualTo(303);

            officer.cookie = cookie;
            assertThat(officer.get(OVERVIEW).status()).isEqualTo(303);
        }
    }

    @Test
    void aSessionThatAProviderVouchesForIsNeverAnOfficers() {
        Sessions sessions = office.service.part(Sessions.class);
        var officer = office.service.part(People.class).named("officer-1").orElseThrow();
        var secret = new Secret(sessions.signInVouchedFor(officer).token());

        assertThat(sessions.atConsole(secret, true).orElseThrow().roles()).containsExactly(Role.ADMINISTRATOR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://elsewhere.example/console/x",
                "//elsewhere.example",
                "/console/../api/docs",
                "/console/\\x",
                "/console/a\r\nb"
            })
    void signingInLeadsNowhereButIntoTheConsole(String next) {
        assertThat(Addresses.insideOrOverview(next)).isEqualTo(OVERVIEW);
    }
}

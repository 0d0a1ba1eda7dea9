package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import gg.jte.runtime.ClassInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.service.ConsoleRoutes.Route;
import org.chancery.service.api.Role;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;
import org.chancery.testkit.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AssignableTypeFilter;

/** What holds for every page of the console, whoever adds it. */
class ConsoleGuardTest {
    // These change nothing but the person's own session or password, or only examine something.
    static final Set<String> AUDITORS_FORMS = Set.of(
            "/console/sign-out",
            "/console/account",
            "/console/audit/check",
            "/console/audit/checkpoint",
            "/console/keys/decoder");

    // Each of these asks for a secret of its own instead of a role.
    private static final String OPEN_ROUTES = "/|/console/?|/console/(assets|sign-in|first-run|enrol)(/.*)?";

    private final Office office = Office.shared();

    @Test
    void everyRouteIsAGetOrAPostThatNamesItsRolesOrIsKnownToBeOpen() {
        assertThat(ConsoleRoutes.all()).isNotEmpty().allSatisfy(route -> {
            assertThat(route.method()).isIn("GET", "POST");
            assertThat(route.open()).isEqualTo(route.pattern().matches(OPEN_ROUTES));
            assertThat(route.roles().isEmpty()).isEqualTo(route.open());
            assertThat(route.roles()).allMatch(Role::forPeople);
            assertThat(route.pattern()).matches("/|/console.*");
        });
    }

    @Test
    void anAuditorCanChangeNothing() {
        Visitor auditor = Visitor.withRole(office, "auditor");

        assertThat(ConsoleRoutes.posts())
                .filteredOn(route -> !route.open() && !AUDITORS_FORMS.contains(route.pattern()))
                .allSatisfy(route -> assertRefusedForItsRole(auditor, route));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auditor", "operator", "clerk", "administrator"})
    void aRouteRefusesEveryRoleThatItDoesNotName(String role) {
        Visitor visitor = Visitor.withRole(office, role);

        assertThat(ConsoleRoutes.all())
                .filteredOn(route -> !route.open() && !Text.list(route.roles()).contains(role))
                .allSatisfy(route -> assertRefusedForItsRole(visitor, route));
    }

    @Test
    void aStrangerIsSentToSignIn() {
        var stranger = new Visitor(office);

        assertThat(ConsoleRoutes.all())
                .filteredOn(route -> !route.open())
                .isNotEmpty()
                .allSatisfy(route ->
                        assertThat(call(stranger, route).header("Location")).startsWith("/console/sign-in"));
    }

    @Test
    void noFormIsTakenWithoutItsTokenOrFromAnotherSite() {
        Visitor officer = Visitor.officer(office, "officer-1");
        String form = "application/x-www-form-urlencoded";
        String anothers = "_token=" + new Visitor(office).token();

        assertThat(ConsoleRoutes.posts()).isNotEmpty().allSatisfy(route -> {
            String path = route.samplePath();
            assertThat(List.of(
                            officer.postRaw(path, form, ""),
                            officer.postRaw(path, form, anothers),
                            officer.postRaw(path, form, "_token=" + officer.token(), "Sec-Fetch-Site", "same-site")))
                    .allMatch(answer -> answer.status() == 403 && answer.text().contains("another site"));
        });
    }

    @Test
    void noPageFailsOnAnEmptyFormOrAnUnknownId() {
        for (Visitor person : List.of(
                Visitor.officer(office, "officer-1"),
                Visitor.withRole(office, "clerk"),
                Visitor.withRole(office, "operator"))) {
            assertThat(ConsoleRoutes.all())
                    .filteredOn(route -> !route.pattern().equals("/console/sign-out"))
                    .allSatisfy(
                            route -> assertThat(call(person, route).status()).isLessThan(500));
        }
    }

    @Test
    void aFormThatNoBrowserWouldSendGetsAPageThatSaysSo() {
        Visitor officer = Visitor.officer(office, "officer-1");

        assertThat(List.of(
                        officer.post("/console/account", "current", "a\0b"),
                        officer.postRaw("/console/account", "application/x-www-form-urlencoded", "current=%zz"),
                        officer.postRaw("/console/account", "multipart/form-data", "no boundary"),
                        officer.postRaw("/console/account", "multipart/form-data; boundary=b", "--b\r\ncut")))
                .allSatisfy(answer -> {
                    assertThat(answer.status()).isIn(400, 403);
                    assertThat(answer.text()).contains("Test installation");
                });
    }

    @Test
    void pagesAllowNoInlineScriptNoFrameAndNothingFromOutside() {
        var stranger = new Visitor(office);
        Http.Answer page = stranger.get("/console/sign-in");

        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "http");
        assertThat(page.header("Cache-Control")).isEqualTo("no-store");
        assertThat(page.header("Set-Cookie"))
                .contains("HttpOnly", "SameSite=Lax", "Path=/console")
                .doesNotContain("Secure");
        assertThat(new Visitor(office)
                        .get("/console/sign-in", "X-Forwarded-Proto", "https")
                        .header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void noTemplateWritesTextAsMarkupOrHasAnInlineStyleOrScript() throws IOException {
        try (Stream<Path> files = Files.walk(Checkout.root().resolve("service/src/main/jte"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file)
                            .content()
                            .doesNotContainPattern(
                                    "\\$unsafe|\\sstyle=\"|<style|<script>|\\son[a-z]+=\"|(src|href)=\"(https?:)?//"));
        }
    }

    @Test
    void everyScreenHasATemplateThatTakesIt() throws ReflectiveOperationException {
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter(new AssignableTypeFilter(Screen.class));
        var screens = scanner.findCandidateComponents(Screen.class.getPackageName());

        assertThat(screens).isNotEmpty();
        for (var screen : screens) {
            Class<?> type = Class.forName(screen.getBeanClassName());
            Class<?> template =
                    Class.forName(new ClassInfo(Screen.templateOf(type), "gg.jte.generated.precompiled").fullName);
            assertThat(template.getMethods())
                    .as(type.getName())
                    .anyMatch(method -> List.of(method.getParameterTypes()).contains(type));
        }
    }

    private static void assertRefusedForItsRole(Visitor visitor, Route route) {
        Http.Answer answer = call(visitor, route);
        assertThat(answer.status()).isEqualTo(403);
        assertThat(answer.text()).contains("This needs the role");
    }

    private static Http.Answer call(Visitor visitor, Route route) {
        return route.method().equals("POST") ? visitor.post(route.samplePath()) : visitor.get(route.samplePath());
    }
}

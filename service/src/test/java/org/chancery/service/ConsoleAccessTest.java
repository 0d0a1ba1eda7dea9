package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.console.Addresses;
import org.chancery.service.database.Transactions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleAccessTest {
    private static final Pattern SECRET = Pattern.compile("chancery_token_[\\w-]+");

    private final Office office = Office.shared();

    @Test
    void aTokenIsShownOnceAndMadeOnceThoughItsFormIsSentTwice() {
        Visitor administrator = Visitor.withRole(office, "administrator");
        String facility = Office.unique("works-");
        administrator.post("/console/access/facilities", "name", facility);
        String[] form = {"_once", "one drawing", "name", "register", "facility", facility, "roles", "submitter"};
        long before = office.count("api_tokens");

        String first = administrator.post("/console/access/tokens", form).text();
        String second = administrator.post("/console/access/tokens", form).text();

        String token = SECRET.matcher(first).results().findFirst().orElseThrow().group();
        assertThat(office.http(token).get("/api/v1/installation").status()).isEqualTo(200);
        assertThat(second).doesNotContainPattern(SECRET).contains("cannot be shown again");
        assertThat(office.count("api_tokens")).isEqualTo(before + 1);
    }

    @Test
    void anAdministratorCannotGrantTheRightToApprove() {
        Http.Answer answer = Visitor.withRole(office, "administrator")
                .post("/console/access/people/new", "name", "upstart", "roles", "officer");

        assertThat(answer.status()).isEqualTo(422);
        assertThat(answer.text()).contains("an officer takes a ceremony", "value=\"upstart\"");
    }

    @Test
    void anAuditorIsOfferedNoFormThatChangesAnything() {
        Visitor auditor = Visitor.withRole(office, "auditor");
        Ceremonies.Ceremony open = office.requester.csca().requestKey(Office.key("ECDSA-P256"));
        var pages = new ArrayDeque<>(List.of("/console/overview", "/console/approvals/" + open.id()));
        var seen = new HashSet<String>();
        var forms = new HashSet<String>();

        // One page of each kind, by following the links.
        while (!pages.isEmpty()) {
            String path = pages.pop();
            if (seen.add(path.replaceAll("[0-9a-f-]{36,}|\\?.*", ""))) {
                Http.Answer page = auditor.get(path);
                assertThat(page.status()).as(path).isEqualTo(200);
                pages.addAll(found("<a [^>]*href=\"(/console/[^\"]+)\"", page));
                forms.addAll(found("method=\"post\" action=\"([^\"]+)\"", page));
            }
        }
        office.requester.ceremonies().reject(open.id(), "only a test");

        assertThat(seen).contains("/console/keys/certificates/", "/console/access/policy", "/console/audit/check");
        assertThat(forms).isNotEmpty().isSubsetOf(ConsoleGuardTest.AUDITORS_FORMS);
    }

    @Test
    void theTrailIsSearchedAndExportedWithItsTextAsText() {
        Visitor auditor = Visitor.withRole(office, "auditor");
        String word = Office.unique("100%_");
        office.service
                .part(Transactions.class)
                .run(() -> IntStream.range(0, 60)
                        .forEach(_ -> office.service
                                .part(Audit.class)
                                .record(Actor.SYSTEM, "test.noted", "=cmd|<b>" + word + "</b>", Map.of())));
        String query = "?action=test.noted&text=" + Addresses.escaped(word);

        Http.Answer page = auditor.get("/console/audit" + query);
        Http.Answer next =
                auditor.get(found("rel=\"next\" href=\"([^\"]+)\"", page).getFirst());
        List<String> csv =
                auditor.get("/console/audit/records.csv" + query).text().lines().toList();

        assertThat(found(">(=cmd\\|&lt;b&gt;)", page)).hasSize(50);
        assertThat(found(">(=cmd\\|&lt;b&gt;)", next)).hasSize(10);
        assertThat(csv.subList(1, csv.size())).hasSize(60).allMatch(line -> line.contains(",\"'=cmd|<b>"));
        assertThat(auditor.get("/console/audit" + query + "&until=2001-01-01").text())
                .contains("No record matches");
        assertThat(auditor.get("/console/audit?from=soon").text()).contains("This must be a date");
    }

    @Tag("slow")
    @Test
    void anAuditorChecksTheChainAgainstACheckpointThatTheyKept(@TempDir Path folder) throws IOException {
        Visitor auditor = Visitor.withRole(office, "auditor");
        Path kept = Files.write(
                folder.resolve("kept"),
                auditor.post("/console/audit/checkpoint").body());

        Browser browser = Browser.of(auditor).open("/console/audit").check("audit");
        browser.fill("Containing", "no such words").press("Search").check("audit-empty");
        browser.press("Chain")
                .upload("Checkpoints", kept)
                .press("Check the chain")
                .check("audit-chain");

        assertThat(browser.text()).contains("The chain is intact", "agrees with 1 checkpoint file");
    }

    @Tag("slow")
    @Test
    void aNewOfficerEnrolsWithOnePartFromEachOfficer() {
        try (Office own = Office.utopia()) {
            inviteAndEnrol(own);
        }
    }

    private static void inviteAndEnrol(Office office) {
        String name = Office.unique("officer.");
        Browser browser = Browser.of(Visitor.officer(office, "officer-1"))
                .open("/console/access/people")
                .press("Add a person");
        browser.check("person-new").fill("Officer's name", name).press("Ask for approval");
        String person = "/console/access/people/"
                + office.approve(office.requester.ceremonies().list().getLast()).result();
        String first = browser.open(person)
                .check("person")
                .press("Draw my part")
                .check("shown-once")
                .texts(".secret code")
                .getFirst();
        String second = office.approver.access().drawInvitationPart(name);

        browser =
                Browser.stranger(office).open("/console/sign-in").press("Enrol").check("enrol");
        var authenticator = new Authenticator(
                browser.texts(".authenticator code").getFirst().replaceAll("\\s", ""));
        for (String parts : List.of(first, first + "\n" + second)) {
            assertThat(browser.path()).isEqualTo("/console/enrol");
            browser.fill("Parts", parts)
                    .fill("Name", name)
                    .fill("Password", Office.PASSWORD)
                    .fill("Password again", Office.PASSWORD);
            browser.fill("Code", authenticator.code(office.clock.instant())).press("Enrol");
        }

        Visitor officer =
                new Visitor(office).signedIn(name, Office.PASSWORD, authenticator.code(office.clock.instant()));
        assertThat(officer.get("/console/approvals").status()).isEqualTo(200);
    }

    @Tag("slow")
    @Test
    void thePagesOfAccessAreAccessibleWhenFull() {
        Works works = office.facility();
        Browser browser = Browser.of(Visitor.officer(office, "officer-1"));

        for (String page : List.of("people", "facilities", "policy", "tokens")) {
            browser.open("/console/access/" + page).check("access-" + page);
        }
        browser.unfold("Make a token")
                .fill("Name", "Line 1")
                .select("Facility", works.name)
                .press("Make the token");
        assertThat(browser.check("access-tokens-refused").texts(".refusal a")).hasSize(2);
    }

    private static List<String> found(String regex, Http.Answer page) {
        return Pattern.compile(regex)
                .matcher(page.text())
                .results()
                .map(match -> match.group(1).replace("&amp;", "&"))
                .toList();
    }
}

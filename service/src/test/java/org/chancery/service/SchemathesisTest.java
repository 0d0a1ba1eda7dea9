package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.client.Directories;
import org.chancery.client.Pkd;
import org.chancery.service.Contract.Operation;
import org.chancery.service.api.Role;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Schemathesis makes requests from the contract, good and bad, and judges the answers by it. */
class SchemathesisTest {
    // The operations that store an address which the service later contacts, with its scheme.
    private static final Map<String, String> PINS =
            Map.of("createWebhook", "http", "approveCrlSource", "http", "putDirectory", "ldap");
    private static final Path SETTINGS = Checkout.root().resolve("testkit/src/main/python");

    @Test
    void noAddressInARequestIsLeftToChance() {
        requireEveryAddressPinned();
    }

    private static void requireEveryAddressPinned() {
        List<String> addresses = Contract.operations().stream()
                .flatMap(operation -> fields(operation.spec().at("/requestBody/content/application~1json/schema"))
                        .filter(field -> field.matches("(?i).*(ur[li]s?|hosts?|address(es)?|endpoints?|servers?)"))
                        .map(field -> operation.id() + " " + field))
                .toList();

        // An installation's own CRL URLs are only written into certificates.
        assertThat(addresses)
                .hasSameElementsAs(
                        Stream.concat(PINS.keySet().stream().map(id -> id + " url"), Stream.of("initialize crlUrls"))
                                .toList());
    }

    @Test
    void singleSignaturesKeepToTheContract() throws IOException {
        Office office = Office.shared();
        Map<String, Object> specimens = Map.of(
                "tokens", Map.of("submitter", office.facilitySigningWith("ECDSA-P256").token),
                "fields", Map.of(),
                "pins", Map.of());

        assertThat(run(
                        office,
                        specimens,
                        "--include-operation-id=signDocument",
                        "--phases=fuzzing",
                        "--max-examples=15"))
                .contains("signDocument 422");
    }

    @Tag("slow")
    @Test
    void everyRouteKeepsToTheContract() throws IOException {
        requireEveryAddressPinned();
        HttpServer listener = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        listener.start();
        try (var bureau = new Bureau()) {
            Office office = bureau.office;
            String address = "://127.0.0.1:" + listener.getAddress().getPort() + "/";
            var holdings = new Holdings(office);
            var staff = new Staff(office, holdings.works);
            office.requester.webhooks().create(holdings.works.name, "http" + address);
            office.requester.trust().approveCrlSource("http" + address + "first.crl", null);
            bureau.pkd
                    .directories()
                    .put(new Directories.Settings(
                            "first", "ldap" + address, "cn=pkd", "a password", null, null, null, null));
            bureau.sign(Pkd.Edition.COMPLETE, "own");

            Map<String, Object> specimens = specimens(office, holdings, staff, address);
            String paths = "--include-path-regex=" + System.getProperty("schemathesis.paths", ".");
            String phases = "--phases=" + System.getProperty("schemathesis.phases", "fuzzing");
            String examples = "--max-examples=" + Integer.getInteger("schemathesis.examples", 4);

            var answers = new ArrayList<>(
                    run(office, specimens, paths, phases, examples, "--exclude-operation-id=declareRestoration"));
            // Last, since it stops all signing.
            answers.addAll(run(office, specimens, "--include-path-regex=/restoration", phases, examples));

            assertThat(answers)
                    .as("what only a real credential gets")
                    .noneMatch(answer -> answer.matches("(?!sign(In|Out)|enrol |vouch|recover|initialize).* 401"));
            if (System.getProperty("schemathesis.paths") == null) {
                assertThat(answers.stream()
                                .map(answer -> answer.split(" ", -1)[0])
                                .collect(Collectors.toSet()))
                        .containsAll(Contract.operations().stream()
                                .map(Operation::id)
                                .filter(id -> !id.equals("fetchContract"))
                                .toList());
            }
            // Its own requests may have emptied one of the lists again.
            assertThat(Stream.of("webhooks", "trust/crl-sources", "pkd/directories")
                            .flatMap(list -> listed(office, list, "url").stream()))
                    .isNotEmpty()
                    .allMatch(url -> url.contains(address));
        } finally {
            listener.stop(0);
        }
    }

    private static Map<String, Object> specimens(Office office, Holdings holdings, Staff staff, String address) {
        Map<String, String> tokens =
                Stream.of(Role.values()).map(Role::toString).collect(Collectors.toMap(role -> role, staff::token));
        String spare = staff.newPerson("auditor");
        var pins = new HashMap<String, String>();
        PINS.forEach((operation, scheme) -> pins.put(operation, scheme + address));
        return Map.of(
                "tokens",
                tokens,
                "spare",
                spare,
                "protected",
                Stream.concat(listed(office, "tokens", "id").stream(), listed(office, "people", "name").stream())
                        .toList(),
                "paths",
                pathValues(office, holdings),
                "fields",
                fieldValues(office, holdings),
                "pins",
                pins);
    }

    private static Map<String, List<?>> pathValues(Office office, Holdings holdings) {
        var values = new HashMap<String, List<?>>();
        Stream.of(
                        "ceremonies",
                        "csca/keys",
                        "batches",
                        "webhooks",
                        "encoding/agents",
                        "trust/crl-sources",
                        "pkd/lists",
                        "signer/document-signers")
                .forEach(list -> values.put(list.replaceFirst(".*/", ""), listed(office, list, "id")));
        List<String> fingerprints = listed(office, "csca/certificates", "fingerprint");
        Stream.of("impacts", "objects", "anchors").forEach(segment -> values.put(segment, fingerprints));
        values.put(
                "certificates",
                Stream.concat(fingerprints.stream(), listed(office, "csca/certificates", "id").stream())
                        .toList());
        values.put("documents", List.of(holdings.single.id()));
        values.put("batch-checks", List.of(holdings.check));
        values.put("chips", List.of(holdings.chip.id(), holdings.spoiled.id()));
        values.put("facilities", List.of(holdings.works.name));
        values.put("sodworker", List.of(holdings.worker));
        values.put("directories", List.of("first"));
        values.put("docs", List.of("start.js"));
        return values;
    }

    private static Map<String, List<?>> fieldValues(Office office, Holdings holdings) {
        var values = new HashMap<String, List<?>>();
        values.put("facility", List.of(holdings.works.name));
        values.put("vault", List.of(Office.CLASSICAL));
        values.put("algorithm", List.of("ECDSA-P256"));
        values.put("digest", List.of("SHA-256"));
        values.put(
                "hashes",
                Stream.generate(() -> Works.hashed().hashes()).limit(20).toList());
        values.put("document", List.of(holdings.lease.document(), holdings.single.id()));
        values.put("agent", List.of(holdings.agent));
        values.put("request", List.of(holdings.works.newSigner("ECDSA-P256", 10).id()));
        values.put("fingerprint", listed(office, "csca/certificates", "fingerprint"));
        values.put("sod", List.of(holdings.single.sod()));
        values.put("country", List.of("UT"));
        values.put("chip", List.of("generic"));
        values.put("name", List.of("first", "second", "third"));
        // No token is measured: that takes seconds, whatever is asked.
        values.put("vaults", List.of(List.of()));
        return values;
    }

    private static List<String> listed(Office office, String list, String field) {
        JsonNode page = office.http(office.officerToken)
                .get("/api/v1/" + list + "?limit=500")
                .json();
        return page.required("items")
                .valueStream()
                .map(item -> item.required(field).asString())
                .toList();
    }

    /** Returns each answer as its operation and status. */
    private static List<String> run(Office office, Map<String, Object> specimens, String... options)
            throws IOException {
        Path folder = Office.scratch("schemathesis");
        var words = new ArrayList<Object>(List.of(
                Command.of(Checkout.root().resolve("scripts/schemathesis"))
                        .run()
                        .succeeded()
                        .strip(),
                "--config-file=" + SETTINGS.resolve("schemathesis.toml"),
                "run",
                Checkout.root().resolve("openapi.yaml"),
                "--url=" + office.service.url(),
                "--seed=" + Integer.getInteger("schemathesis.seed", 9303),
                "--continue-on-failure"));
        words.addAll(List.of(options));
        Command.Result result = Command.of(words.toArray())
                .in(folder)
                .with("SCHEMATHESIS_HOOKS", SETTINGS.resolve("contract_hooks.py"))
                .with("PYTHONDONTWRITEBYTECODE", 1)
                .with("NO_PROXY", "*")
                .with(
                        "SPECIMENS",
                        Files.write(
                                folder.resolve("specimens.json"),
                                JsonMapper.shared().writeValueAsBytes(specimens)))
                .with("ANSWERS", Files.createFile(folder.resolve("answers")))
                .run();
        Files.writeString(
                Path.of("target", "schemathesis.txt"),
                result.out() + result.err(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        List<String> answers = Files.readAllLines(folder.resolve("answers"));
        System.out.println("Schemathesis, answers by status: "
                + answers.stream()
                        .collect(Collectors.groupingBy(
                                answer -> answer.split(" ", -1)[1], TreeMap::new, Collectors.counting())));
        result.succeeded();
        return answers;
    }

    private static Stream<String> fields(JsonNode reference) {
        JsonNode schema = Contract.resolve(reference);
        return schema.has("items")
                ? fields(schema.get("items"))
                : schema.path("properties")
                        .propertyStream()
                        .flatMap(field -> Stream.concat(Stream.of(field.getKey()), fields(field.getValue())));
    }
}

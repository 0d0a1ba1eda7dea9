package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.chancery.keys.Digest;
import org.chancery.service.Contract.Operation;
import org.chancery.service.api.Role;
import org.chancery.service.console.Addresses;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** One facility reaches for what another really owns, on every route that a machine can call. */
class FacilityWallsTest {
    // These take nothing that could name a facility's data. Their answers are still searched for it.
    private static final Set<String> COMMON = Set.of(
            "getInstallation", "listAlgorithms", "getTrust", "getReportKey", "verifyDocument", "importStoreFile");
    // Of the whole installation by design, for a role that can do nothing else.
    private static final Set<String> FOR_MONITORS = Set.of("/metrics");

    private static final List<Reach> REACHES = new ArrayList<>();
    private static Holdings theirs;
    private static Holdings ours;
    private static String everyRole;

    /** A request that names their data, with the status that we get and the one that they get. */
    private record Reach(Operation operation, String path, byte[] body, int ourStatus, int theirStatus) {
        Http.Answer as(String token) {
            return Office.shared().http(token).send(operation.method(), path, operation.requestType(), body);
        }

        @Override
        public String toString() {
            return operation.method() + " " + path;
        }
    }

    @BeforeAll
    static void setUp() throws IOException {
        theirs = new Holdings(Office.shared());
        ours = new Holdings(Office.shared());
        everyRole = ours.works.newToken(
                Role.ofMachines().stream().map(Role::toString).toArray(String[]::new));
        reading();
        issuing();
        encoding();
        steering();
    }

    private static void reading() {
        for (String operation : List.of(
                "getBatch", "streamResults", "fetchReport", "getEncodingProgress", "listChips", "listRemakes")) {
            reach(operation, theirs.batch.id(), "", 404, 200);
        }
        reach("getDocumentSigner", theirs.signer, "", 404, 200);
        reach("getDocument", theirs.single.id(), "", 404, 200);
        reach("getBatchErrors", theirs.check, "", 404, 200);
        reach("fetchSealedResults", theirs.sealedBatch, "", 404, 200);
        for (String list : List.of("listBatches", "listAgents", "listOutstandingChips", "listSealKeys")) {
            reach(list, "?limit=500", "", 200, 200);
        }
        reach("lookUp", "?number=" + theirs.hashed.documentNumber(), "", 200, 200);
        reach(
                "lookUp",
                "?sodSha256=" + HexFormat.of().formatHex(Digest.SHA_256.hash(theirs.single.sod())),
                "",
                200,
                200);
    }

    /** A number is unique in the state, so we learn that one is taken, and no more. */
    private static void issuing() throws IOException {
        reach("signDocument", "", theirs.hashed, 409, 200);
        reach("submitHashes", "", theirs.hashed, 422, 422);
        reach("submitHolders", "", theirs.holder, 422, 422);
        reach("submitZip", "", Holdings.zip(theirs.holder, "face.jpg"), 422, 422);
        var files = new HashMap<>(theirs.lease.files());
        files.remove("EF.SOD.bin");
        reach("submitDataGroups", "", Map.of("files", files), 422, 422);
        reach("checkBatch", "?format=hashes", theirs.hashed, 200, 200);
        reach("submitSealed", "", theirs.sealedMessage, 422, 202);
        String groups = theirs.hashed.hashes().entrySet().stream()
                .map(hash -> "&dataGroup" + hash.getKey() + "="
                        + Addresses.escaped(Base64.getEncoder().encodeToString(hash.getValue())))
                .collect(Collectors.joining());
        for (String way : List.of("", "ByGet")) {
            reach("signSod" + way, "?workerName=" + theirs.worker + "&downloadCert=1", "", 404, 200);
            reach("signSodWithWorker" + way, theirs.worker + "?downloadCert=1", "", 404, 200);
            reach("signSodWithWorker" + way, ours.worker + "?" + groups, "", 400, 404);
        }
    }

    private static void encoding() {
        Map<String, Object> lease = Map.of("document", theirs.lease.document(), "fence", theirs.lease.fence());
        Map<String, Object> stopped = Map.of("chips", List.of(theirs.chip.id()), "faults", Map.of(), "stopped", true);
        var attempt = new HashMap<>(lease);
        attempt.put("encoder", "one");
        reach("claimDocuments", "", Map.of("count", 100, "agent", theirs.agent), 404, 200);
        reach("claimDocuments", "", Map.of("count", 100), 200, 200);
        reach("beginChip", "", attempt, 409, 201);
        reach("releaseLease", "", lease, 204, 204);
        reach("reportChip", theirs.chip.id(), Map.of("state", "encoded"), 404, 200);
        reach("tellAgentStatus", ours.agent, stopped, 204, 404);
        reach("tellAgentStatus", theirs.agent, stopped, 404, 204);
        List<Object> encoders = List.of(Map.of("name", "two", "kind", "virtual"));
        reach("enrolAgent", "", Map.of("journal", theirs.journal, "name", "line", "encoders", encoders), 200, 200);
        reach("remakeDocument", "", Map.of("document", theirs.spoiled.documentNumber()), 404, 409);
        reach("remakeDocument", "", Map.of("document", theirs.spoiled.document()), 404, 409);
        reach("signAgain", theirs.batch.id(), "", 404, 200);
    }

    private static void steering() {
        reach("prioritizeBatch", theirs.batch.id(), Map.of("priority", "urgent"), 404, 200);
        for (String operation : List.of("pauseBatch", "resumeBatch", "cancelBatch")) {
            reach(operation, theirs.batch.id(), "", 404, 200);
        }
    }

    @Test
    void everyRouteThatAMachineCanCallHasItsCase() {
        assertThat(Contract.operations())
                .filteredOn(operation -> Role.ofMachines().stream()
                        .anyMatch(role -> operation.roles().contains(role.toString())))
                .filteredOn(operation -> !COMMON.contains(operation.id()) && !FOR_MONITORS.contains(operation.path()))
                .as("the machines' routes: add a reach for each that is new")
                .hasSameElementsAs(REACHES.stream().map(Reach::operation).toList());
    }

    @Test
    void aFacilityNeitherSeesNorChangesWhatIsAnothers() {
        String before = stored();
        SoftAssertions.assertSoftly(softly -> {
            for (Reach reach : REACHES) {
                Http.Answer answer = reach.as(everyRole);
                String sent = reach.path() + new String(reach.body(), UTF_8);
                softly.assertThat(answer.status())
                        .as("%s: %s", reach, answer.text())
                        .isEqualTo(reach.ourStatus());
                softly.assertThat(theirs.marks())
                        .as("%s", reach)
                        .noneMatch(mark -> answer.text().contains(mark) && !sent.contains(mark));
            }
            for (String id : COMMON) {
                Operation operation = Contract.operation(id);
                String text = new Reach(operation, operation.path(), new byte[0], 0, 0)
                        .as(everyRole)
                        .text();
                softly.assertThat(text).as(id).doesNotContain(theirs.marks());
            }
            softly.assertThat(stored()).isEqualTo(before);

            // The same requests from the owner, which show that they name something real.
            for (Reach reach : REACHES) {
                Http.Answer answer = reach.as(theirs.works.token);
                softly.assertThat(answer.status())
                        .as("the owner's %s: %s", reach, answer.text())
                        .isEqualTo(reach.theirStatus());
                if (reach.operation().method().equals("GET") && reach.ourStatus() == 200) {
                    softly.assertThat(theirs.marks())
                            .as("the owner's %s", reach)
                            .anyMatch(answer.text()::contains);
                }
            }
            softly.assertThat(stored()).isNotEqualTo(before);
        });
    }

    @Test
    void anothersIdempotencyKeyFetchesNothingOfTheirs() {
        var signed = ours.works
                .client()
                .withIdempotencyKey(theirs.works.name)
                .documents()
                .sign(Works.hashed());

        assertThat(signed.id()).isNotEqualTo(theirs.single.id());
        assertThat(signed.signer()).isEqualTo(ours.signer);
    }

    /** Every row that mentions something of theirs, in the tables that requests change. */
    private static String stored() {
        var rows = new StringBuilder();
        for (String table :
                List.of("batches", "documents", "encodings", "chips", "agents", "agent_encoders", "remakes")) {
            Office.shared()
                    .sql()
                    .sql("select t::text from " + table + " t where t::text ~ ? order by 1")
                    .param(String.join("|", theirs.marks()))
                    .query(String.class)
                    .list()
                    .forEach(row -> rows.append(row).append('\n'));
        }
        return rows.toString();
    }

    /** The target takes the place of the path's variable, or else follows the path. */
    private static void reach(String id, Object target, Object body, int ourStatus, int theirStatus) {
        Operation operation = Contract.operation(id);
        String path = operation.path().contains("{")
                ? operation.path().replaceFirst("\\{\\w+}", target.toString())
                : operation.path() + target;
        byte[] bytes = switch (body) {
            case byte[] file -> file;
            case String text -> text.getBytes(UTF_8);
            default -> JsonMapper.shared().writeValueAsBytes(body);
        };
        REACHES.add(new Reach(operation, path, bytes, ourStatus, theirStatus));
    }
}

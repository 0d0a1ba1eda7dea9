package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.client.Batches;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.client.Reports;
import org.chancery.client.Sealing;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.SealKey;
import org.chancery.seal.Sealer;
import org.chancery.seal.Suite;
import org.chancery.seal.Unsealer;
import org.chancery.testkit.GnuPg;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SealedBatchTest {
    private static final Map<String, String> HASHES = Map.of("format", "hashes");

    private final Office office = Office.shared();
    private final Works works = office.facilitySigningWith("ECDSA-P256");
    private final ChanceryClient courier = office.anonymous.as(works.newToken("courier"));

    @Test
    void aBatchAndItsResultsTravelSealedPastACourierWhoCanReadNeither() throws IOException {
        SealCertificate facility = facilityKey(works, Suite.POST_QUANTUM, 365);
        SealKey register = trusted(newKey(Suite.POST_QUANTUM));
        Batches.Holder holder = Works.holder("Specimensealed");
        byte[] message =
                seal(register, facility, Map.of("format", "holders", "priority", "urgent"), lines(List.of(holder)));

        Batches.Batch batch = send(message);
        byte[] results = results(batch, true);

        assertThat(batch.priority()).isEqualTo("urgent");
        var documents = new ArrayList<Batches.Result>();
        try (Unsealer.Opened opened = new Unsealer(List.of(register), List.of(facility), office.clock.instant())
                .open(new ByteArrayInputStream(results))) {
            assertThat(opened.seal().labels())
                    .containsEntry("results", batch.id().toString());
            Sealing.readResults(opened.content(), documents::add);
        }
        assertThat(documents.getFirst().document().sod())
                .isEqualTo(works.results(batch, false).getFirst().document().sod());
        assertThat(text(documents.getFirst().files().get("DG1.bin"))).contains("SPECIMENSEALED");
        assertThat(text(message) + text(results)).doesNotContain(holder.documentNumber());
        assertThat(Dump.of(office))
                .contains("batch.unsealed", "PGP PUBLIC KEY BLOCK")
                .doesNotContain("PGP PRIVATE KEY BLOCK")
                .doesNotContainIgnoringCase("specimensealed");

        refusal(403, "submitter", () -> courier.batches().results(batch.id(), true, _ -> {}));
        refusal(
                403,
                "submitter",
                () -> courier.batches().submitHashes(Works.hashed(1).iterator()));
        assertThat(office.http(office.facility().token)
                        .get("/api/v1/batches/" + batch.id() + "/sealed-results")
                        .status())
                .isEqualTo(404);
        assertThat(office.facility().client().sealing().keys()).isEmpty();
        refusal(409, "did not come sealed", () -> results(works.submit(Works.hashed(1)), false));
    }

    @Test
    void aReplayIsTheFirstBatchAndAMessageForElsewhereIsNone() throws IOException {
        SealCertificate facility = facilityKey(works, Suite.CLASSICAL, 365);
        SealKey register = trusted(newKey(Suite.CLASSICAL));
        byte[] content = lines(Works.hashed(30));
        byte[] message = seal(register, facility, HASHES, content);

        List<UUID> ids = race(3, () -> send(message).id());

        assertThat(ids)
                .hasSize(3)
                .containsOnly(send(seal(register, facility, HASHES, content)).id());
        assertThat(works.client().batches().list()).hasSize(1);
        Works other = office.facility();
        refusal(409, "no key", () -> other.client().sealing().submit(new ByteArrayInputStream(message)));
        SealCertificate othersKey = facilityKey(other, Suite.CLASSICAL, 365);
        refusal(422, "another key", () -> other.client().sealing().submit(new ByteArrayInputStream(message)));
        byte[] untrustedThere = seal(register, othersKey, HASHES, content);
        refusal(
                422,
                "no known sender",
                () -> other.client().sealing().submit(new ByteArrayInputStream(untrustedThere)));
    }

    @Test
    void nothingIsActedOnUnlessTheWholeMessageIsItsSenders() throws IOException {
        SealCertificate facility = facilityKey(works, Suite.POST_QUANTUM, 365);
        SealKey register = trusted(newKey(Suite.POST_QUANTUM));
        byte[] content = lines(Works.hashed(1500));
        byte[] whole = seal(register, facility, HASHES, content);
        byte[] forged = seal(newKey(Suite.POST_QUANTUM), facility, HASHES, new byte[12 << 20]);
        byte[] misspelt = seal(register, facility, Map.of("format", "hashes", "badrows", "skip"), content);
        long documents = office.count("documents");

        refusal(422, "cut short", () -> send(Arrays.copyOf(whole, whole.length - 1)));
        refusal(422, "no known sender", () -> send(forged));
        refusal(422, "OpenPGP message", () -> send(content));
        invalid("badrows", "not an option", () -> send(misspelt));

        assertThat(office.count("documents")).isEqualTo(documents);
        assertThat(works.client().batches().list()).isEmpty();
    }

    @Test
    void aSendersKeyIsTrustedOnlyAfterACeremonyAndUntilItIsRevoked() throws IOException {
        SealCertificate facility = facilityKey(works, Suite.CLASSICAL, 365);
        SealKey register = newKey(Suite.CLASSICAL);
        byte[] first = seal(register, facility, HASHES, lines(Works.hashed(1)));
        byte[] second = seal(register, facility, HASHES, lines(Works.hashed(1)));
        Sealing officer = office.requester.sealing();
        byte[] file = bytes(register.certificate().armored());

        invalid(
                "fingerprint",
                "not this key's",
                () -> officer.requestSender(new Sealing.NewSender("r", works.name, file, facility.fingerprint())));
        Ceremonies.Ceremony ceremony = request(register.certificate());
        refusal(422, "no known sender", () -> send(first));
        UUID sender = office.approve(ceremony).result();
        Batches.Batch batch = send(first);

        officer.revokeSender(sender);

        refusal(409, "revoked", () -> send(second));
        refusal(409, "revoked", () -> results(batch, false));
        refusal(409, "revoked", () -> request(register.certificate()));
    }

    @Test
    void oldKeysAreRefusedAndAKeysEndIsForeseen() throws IOException {
        SealCertificate facility = facilityKey(works, Suite.CLASSICAL, 30);
        Instant longAgo = office.clock.instant().minus(Duration.ofDays(31));
        invalid(
                "certificate",
                "expired",
                () -> request(SealKey.generate(Suite.CLASSICAL, "Old", longAgo, 30, null)
                        .certificate()));
        assertThat(office.warnings()).contains("seal-key-expiry");

        SealKey register = trusted(newKey(Suite.CLASSICAL));
        byte[] message = seal(register, facility, HASHES, lines(Works.hashed(1)));
        facilityKey(works, Suite.CLASSICAL, 365);
        assertThat(office.warnings()).doesNotContain("seal-key-expiry");
        office.requester
                .sealing()
                .destroyKey(courier.sealing().keys().getFirst().id());

        refusal(422, "another key", () -> send(message));
        assertThat(office.count("seal_keys where encrypted is null and fingerprint = '" + facility.fingerprint() + "'"))
                .isOne();
    }

    @Test
    @Tag("slow")
    void whenTheRetentionEndsOnlyTheAccountsRemainAndAnOldMessageIsRefused() throws IOException {
        try (Office own = Office.utopia()) {
            Works late = own.facilitySigningWith("ECDSA-P256");
            Sealing officer = own.requester.sealing();
            Sealing sealing = late.client().sealing();
            SealCertificate facility = SealCertificate.read(bytes(
                    officer.createKey(new Sealing.NewKey(late.name, null, null)).certificate()));
            SealKey register = newKey(Suite.POST_QUANTUM);
            SealCertificate sender = register.certificate();
            own.approve(officer.requestSender(
                    new Sealing.NewSender("register", late.name, bytes(sender.armored()), sender.fingerprint())));
            var sealer = new Sealer(register, facility, own.clock.instant());
            Batches.Holder holder = Works.holder("Specimen");
            byte[] holders = seal(sealer, Map.of("format", "holders"), lines(List.of(holder)));
            byte[] neverSent = seal(sealer, HASHES, lines(Works.hashed(1)));
            Batches.Batch batch = sealing.submit(new ByteArrayInputStream(holders));
            late.results(batch, false);
            Works spent = own.facility();
            spent.certifiedSigner("ECDSA-P256", 1);
            spent.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));
            // Nothing listens under this path, and only what is stored for it matters here.
            UUID webhook = own.requester
                    .webhooks()
                    .create(spent.name, own.service.url() + "/nothing")
                    .webhook()
                    .id();

            own.pass(Duration.ofDays(31));

            refusal(422, "more than 30 days ago", () -> sealing.submit(new ByteArrayInputStream(neverSent)));
            assertThat(sealing.submit(new ByteArrayInputStream(holders)).id()).isEqualTo(batch.id());
            assertThat(own.count("personal_data")).isZero();
            var results = new ByteArrayOutputStream();
            sealing.results(batch.id(), true, results);
            try (Unsealer.Opened opened = new Unsealer(List.of(register), List.of(facility), own.clock.instant())
                    .open(new ByteArrayInputStream(results.toByteArray()))) {
                assertThat(text(opened.content().readAllBytes()))
                        .contains("\"sod\"")
                        .doesNotContain("DG1");
            }
            assertThat(late.client().reports().byNumber(holder.documentNumber()))
                    .extracting(Reports.Issuance::fate)
                    .containsExactly("purged");
            assertThat(own.requester.webhooks().deliveries(webhook))
                    .singleElement()
                    .satisfies(ended -> assertThat(ended.data()).contains("{\"purged\":2}"));
        }
    }

    @Test
    void aSenderNeedsOnlyGnuPg() throws IOException {
        SealCertificate facility = facilityKey(works, Suite.CLASSICAL, 365);
        List<Documents.Hashed> documents = Works.hashed(3);
        try (var gpg = new GnuPg()) {
            String register = gpg.generate("Register of Utopia", "future-default");
            office.approve(request(SealCertificate.read(gpg.export(register))));
            gpg.take(facility.armored());

            Batches.Batch batch = send(gpg.process(
                    lines(documents),
                    "--recipient=" + facility.fingerprint(),
                    "--sig-notation=recipient@chancery.invalid=" + facility.fingerprint(),
                    "--sig-notation=format@chancery.invalid=hashes",
                    "--sign",
                    "--encrypt"));

            assertThat(text(gpg.process(results(batch, false), "--ignore-time-conflict", "--decrypt")))
                    .hasLineCount(3)
                    .contains(documents.getLast().documentNumber());
        }
    }

    private SealCertificate facilityKey(Works owner, Suite suite, int days) {
        Sealing.Key key = office.requester.sealing().createKey(new Sealing.NewKey(owner.name, suite.toString(), days));
        return SealCertificate.read(bytes(key.certificate()));
    }

    private SealKey newKey(Suite suite) {
        Instant made = office.clock.instant().minus(Duration.ofDays(60));
        return SealKey.read(
                bytes(SealKey.generate(suite, "Register", made, 730, null).secretKey()), () -> "");
    }

    private Ceremonies.Ceremony request(SealCertificate key) {
        return office.requester
                .sealing()
                .requestSender(new Sealing.NewSender("register", works.name, bytes(key.armored()), key.fingerprint()));
    }

    private SealKey trusted(SealKey key) {
        office.approve(request(key.certificate()));
        return key;
    }

    private byte[] seal(SealKey from, SealCertificate to, Map<String, String> labels, byte[] content)
            throws IOException {
        return seal(new Sealer(from, to, office.clock.instant()), labels, content);
    }

    private static byte[] seal(Sealer sealer, Map<String, String> labels, byte[] content) throws IOException {
        var message = new ByteArrayOutputStream();
        sealer.seal(labels, out -> out.write(content), message);
        return message.toByteArray();
    }

    private Batches.Batch send(byte[] message) {
        return courier.sealing().submit(new ByteArrayInputStream(message));
    }

    private byte[] results(Batches.Batch batch, boolean withFiles) {
        eventually(() -> courier.batches().get(batch.id()).state().equals("signed"));
        var message = new ByteArrayOutputStream();
        try {
            courier.sealing().results(batch.id(), withFiles, message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return message.toByteArray();
    }

    private static byte[] lines(List<?> rows) {
        return bytes(rows.stream().map(JsonMapper.shared()::writeValueAsString).collect(Collectors.joining("\n")));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}

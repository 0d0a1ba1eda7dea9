package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;
import static org.chancery.service.Restores.crlStatus;
import static org.chancery.service.Restores.judged;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.client.Batches;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Documents;
import org.chancery.client.Restoration;
import org.chancery.client.Signer;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.service.audit.Actor;
import org.chancery.service.csca.StandingApproval;
import org.chancery.service.csca.StandingApprovals;
import org.chancery.service.database.Schema;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.highwater.Restorations;
import org.chancery.service.pkd.Directory;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.Vaults;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Databases that are put back under a running service. */
class RestorationTest {
    private static final String STOPPED = "put back to an earlier state";

    @Test
    void aDatabaseThatIsPutBackSignsNothingUntilNoNumberOrRevocationCanBeLost() throws IOException {
        try (Office office = Office.utopia()) {
            Works works = office.facility();
            Signer.DocumentSigner first = works.certifiedSigner("ECDSA-P256", 10);
            Csca.Crl old = office.requester.csca().issueCrl("classical");
            var copy = new DatabaseCopy(office);

            works.passport();
            Signer.DocumentSigner published = works.certifiedSigner("ECDSA-P256", 10);
            Signer.DocumentSigner heldBack = works.certifiedSigner("ECDSA-P256", 10);
            works.revoke(published, true);
            works.revoke(heldBack, false);
            Csca.Crl last = office.requester.csca().crls().getLast();
            List<String> revoked = office.requester.csca().certificates().stream()
                    .filter(certificate -> certificate.revokedAt() != null)
                    .map(Csca.Certificate::serial)
                    .toList();
            copy.putBack();

            refusal(503, STOPPED, works::passport);
            refusal(401, "token", () -> office.requester.csca().crls());
            office.signIn();
            assertThat(office.requester.signer().get(first.id()).used()).isZero();
            assertThat(office.warnings()).contains("database-restored");
            assertThat(office.http(null).get("/published/crls/classical.crl").status())
                    .isEqualTo(503);
            refusal(503, STOPPED, () -> works.newSigner("ECDSA-P256", 10));
            office.pass(Duration.ofDays(2));
            refusal(503, STOPPED, () -> office.requester.csca().issueCrl("classical"));

            Restoration restoration = office.requester.restoration();
            assertThat(restoration.situation().lines()).containsExactly(new Restoration.LastCrl("classical", 1L, 2L));
            invalid("crls", "knows of CRL 2", () -> restoration.requestEnd(List.of(old.encoded()), List.of(), false));
            invalid("crls", "none was given", () -> restoration.requestEnd(List.of(), List.of(), false));
            invalid("crls", "", () -> restoration.requestEnd(List.of(new byte[3]), List.of(), true));
            Ceremony ceremony = restoration.requestEnd(List.of(last.encoded()), List.of(), false);
            refusal(503, STOPPED, works::passport);
            office.approve(ceremony);

            assertThat(office.warnings()).doesNotContain("database-restored");
            assertThat(office.requester.signer().get(first.id()).state()).isEqualTo("spent");
            refusal(409, "no active Document Signer", works::passport);
            office.pass(Duration.ofMinutes(1));
            assertThat(revoked).hasSize(2);
            assertThat(judged(
                            office,
                            office.http(null)
                                    .get("/published/crls/classical.crl")
                                    .body()))
                    .containsPattern("CRL Number: *\\s+3\\b")
                    .contains(revoked.stream()
                            .map(serial -> serial.toUpperCase(Locale.ROOT))
                            .toList());
            works.certifiedSigner("ECDSA-P256", 10);
            works.passport();
            assertThat(office.requester.audit().verify(List.of()).intact()).isTrue();
            assertThat(Schema.checksum("1"))
                    .as("what a backup is checked against")
                    .contains(office.sql()
                            .sql("select checksum from flyway_schema_history where version = '1'")
                            .query(Integer.class)
                            .single());
        }
    }

    @Tag("slow")
    @Test
    void aMarkThatHasLostItsCountsStillKnowsTheLastCrlAndNoOlderOneIsPublished() throws IOException {
        try (Office office = Office.utopia()) {
            Works works = office.facilitySigningWith("ECDSA-P256");
            Csca.Crl old = office.requester.csca().issueCrl("classical");
            var copy = new DatabaseCopy(office);
            works.revoke(works.signers().getFirst(), true);
            office.service.close();
            for (Path count : counts(office)) {
                Files.delete(count);
            }
            copy.putBack();
            office.restart();

            invalid(
                    "crls",
                    "knows of CRL 2",
                    () -> office.requester.restoration().requestEnd(List.of(old.encoded()), List.of(), false));
            office.approve(office.requester.restoration().requestEnd(List.of(), List.of(), true));
            assertThat(crlStatus(office)).isEqualTo(503);
            assertThat(office.http(null).get("/published/csca/classical.cer").status())
                    .isEqualTo(200);
            assertThat(office.service.part(Directory.class).isCurrent()).isFalse();
            office.restart();
            office.pass(Duration.ofDays(2));

            assertThat(judged(
                            office,
                            office.http(null)
                                    .get("/published/crls/classical.crl")
                                    .body()))
                    .containsPattern("CRL Number: *\\s+3\\b")
                    .contains("Serial Number");
            assertThat(office.service.part(Directory.class).isCurrent()).isTrue();

            // A damaged mark hides neither a restore nor its lockdown.
            Path damaged = counts(office).getFirst().resolveSibling(UUID.randomUUID() + ".mark");
            Files.writeString(damaged, "damaged");
            assertThat(office.service.part(HighWater.class).look()).isEqualTo(HighWater.State.MARK_UNWRITABLE);
            assertThat(crlStatus(office)).isEqualTo(503);
            Restorations.open(office.sql(), Restorations.Cause.DECLARED, Instant.EPOCH);
            assertThat(office.service.part(HighWater.class).look()).isEqualTo(HighWater.State.MARK_UNWRITABLE);
            refusal(401, "token", () -> office.requester.csca().crls());
        }
    }

    @Tag("slow")
    @Test
    void whatWasGivenUpSinceStaysGivenUpAndWhatMayHaveBeenPrintedWaits() {
        try (Office office = Office.utopia()) {
            Works works = office.facility();
            UUID standing = works.rotate("ECDSA-P256", 100, 9, 1000);
            office.pass(Duration.ofMinutes(1));
            Batches.Batch printed = works.signHolders(Works.holder("Specimen"));
            Access.CreatedToken leaked = office.requester
                    .access()
                    .createToken(new Access.NewToken("leaked", works.name, List.of("submitter"), 30));
            office.requester.access().createPerson("leaver", List.of("auditor"));
            Ceremony open = office.requester.csca().requestKey(Office.key("ML-DSA-44"));
            var unfinished = office.service
                    .part(Keys.class)
                    .generate(
                            new Keys.Order(
                                    office.service.part(Vaults.class).named(Office.CLASSICAL),
                                    KeyPurpose.CSCA,
                                    Algorithms.named("ECDSA-P256"),
                                    "TEST unfinished",
                                    false),
                            Actor.SYSTEM);
            KeyId handle =
                    new KeyId(office.requester.governance().keys().getLast().ckaId());
            var copy = new DatabaseCopy(office);

            assertThat(works.client().encoding().claim(1)).hasSize(1);
            office.requester.access().revokeToken(leaked.token().id());
            office.requester.access().disablePerson("leaver");
            Csca.Certificate forgotten = office.requester
                    .csca()
                    .certificate(office.certify(works.newSigner("ECDSA-P256", 5).id())
                            .result());
            office.service.close();
            copy.putBack();
            office.restart();

            refusal(
                    401,
                    "revoked",
                    () -> office.anonymous.as(leaked.secret()).batches().list());
            assertThat(office.requester.ceremonies().get(open.id()).state()).isEqualTo("rejected");
            assertThat(office.sql()
                            .sql("select name from people where disabled_at is not null")
                            .query(String.class)
                            .list())
                    .containsExactly("leaver");
            refusal(503, STOPPED, () -> works.client().encoding().claim(1));
            Batches.Batch queued = works.submit(Works.hashed(3));
            eventually(() -> String.valueOf(
                            works.client().batches().get(queued.id()).waitingFor())
                    .contains(STOPPED));
            assertThat(office.requester.restoration().situation().forgotten())
                    .extracting(Restoration.Loss::kind)
                    .contains("certificate", "key", "ceremony", "token-revoked", "person-disabled");

            office.approve(office.requester.restoration().requestEnd(List.of(), List.of(forgotten.encoded()), false));
            office.restart();

            assertThat(office.requester.restoration().situation().state()).isEqualTo("clear");
            assertThat(office.service.part(StandingApprovals.class).all())
                    .filteredOn(approval -> approval.id().equals(standing))
                    .singleElement()
                    .matches(StandingApproval::withdrawn);
            assertThat(office.requester.csca().certificates().getLast().fingerprint())
                    .isEqualTo(forgotten.fingerprint());
            try (Vault token = VaultFile.read(Tokens.classical()).open()) {
                assertThat(token.find(handle, unfinished.key().algorithm())).isPresent();
            }
            works.certifiedSigner("ECDSA-P256", 10);
            eventually(() -> works.client().batches().get(queued.id()).signed() == 3);
            assertThat(works.client().encoding().claim(1)).isEmpty();
            works.client().batches().resume(printed.id());
            assertThat(works.client().encoding().claim(1)).hasSize(1);

            copy.putBack();
            refusal(503, STOPPED, works::passport);
        }
    }

    @Tag("slow")
    @Test
    void aReplicaThatSawNothingIsStoppedByTheMarkOfOneThatIsGone() {
        try (Office office = Office.utopia()) {
            Works works = office.facilitySigningWith("ECDSA-P256");
            Settings own = office.settings.withHighWater(Office.scratch("mark"));
            try (Service second = Service.start(own)) {
                Documents line = ChanceryClient.of(second.url()).as(works.token).documents();
                eventually(() -> second.part(HighWater.class).look() == HighWater.State.CLEAR);
                line.sign(Works.hashed());
                var copy = new DatabaseCopy(office);

                works.passport();
                second.part(HighWater.class).look();
                office.service.close();
                copy.putBack();

                refusal(503, STOPPED, () -> line.sign(Works.hashed()));
            }
        }
    }

    @Tag("slow")
    @Test
    void withoutItsMarkAnInstallationWaitsAndNoSignerIsLost() throws IOException {
        try (Office office = Office.utopia()) {
            Works works = office.facilitySigningWith("ECDSA-P256");
            refusal(409, "missing", () -> office.requester.restoration().requestNewMark("no reason"));
            refusal(409, "not missing", () -> office.requester.restoration().declare());
            refusal(409, "not known", () -> office.requester.restoration().requestEnd(List.of(), List.of(), false));
            var _ = new DatabaseCopy(office);
            works.passport();

            Path mark = office.settings.highWater().path();
            Path away = Files.move(mark, Office.scratch("away").resolve("mark"));
            Files.writeString(mark, "a file in the folder's place");
            refusal(503, "cannot be kept", works::passport);
            assertThat(office.warnings()).contains("high-water-unwritable");
            Files.delete(mark);
            works.passport();

            // Another installation's mark is no mark.
            Path foreign = Office.scratch("foreign");
            try (Stream<Path> installations = Files.list(away)) {
                Files.move(
                        installations.findFirst().orElseThrow(),
                        foreign.resolve(UUID.randomUUID().toString()));
            }
            office.settings = office.settings.withHighWater(foreign);
            office.restart();
            refusal(503, "not in its folder", works::passport);
            assertThat(office.warnings()).contains("high-water-missing");
            assertThat(office.http(null).get("/published/index.json").status()).isEqualTo(503);
            Browser.of(Visitor.officer(office, "officer-1"))
                    .open("/console/keys/restoration")
                    .check("restoration-missing");
            office.approve(office.requester.restoration().requestNewMark("its disk failed"));
            works.passport();

            office.settings = office.settings.withHighWater(Office.scratch("empty"));
            office.restart();
            assertThat(office.requester.restoration().declare().cause()).isEqualTo("declared");
            refusal(503, STOPPED, works::passport);
            office.signIn();
            Restoration restoration = office.requester.restoration();
            invalid("crls", "no high-water mark was found", () -> restoration.requestEnd(List.of(), List.of(), false));
            assertThat(restoration.requestEnd(List.of(), List.of(), true).summary())
                    .contains("NO HIGH-WATER MARK WAS FOUND")
                    .doesNotContain("come back");
        }
    }

    private static List<Path> counts(Office office) throws IOException {
        try (Stream<Path> files = Files.walk(office.settings.highWater().path())) {
            return files.filter(file -> file.toString().endsWith(".mark")).toList();
        }
    }
}

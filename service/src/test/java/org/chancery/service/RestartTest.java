package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Batches;
import org.chancery.client.Ceremonies;
import org.chancery.client.Csca;
import org.chancery.client.Documents;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.service.audit.Actor;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.Vaults;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {

    @Test
    void aRestartLosesNothing() {
        try (Office office = Office.utopia()) {
            office.approve(
                    office.requester.csca().requestKey(Office.key("ML-DSA-44").activeAtOnce()));
            Works works = office.facilitySigningWith("ML-DSA-44");
            Documents.Hashed document = Works.hashed();
            byte[] sod = works.sign(document).sod();
            works.signHolders(Works.holder("Specimen"));
            Ceremonies.Ceremony pending = office.requester
                    .csca()
                    .requestCertificate(Csca.NewCertificate.forRequest(
                            works.newSigner("ML-DSA-65", 5).id()));
            Batches.Batch underWay = works.submit(Works.hashed(3000));

            office.restart();

            assertThat(works.sign(document).sod()).isEqualTo(sod);
            assertThat(works.results(underWay, false)).hasSize(3000);
            assertThat(works.client().encoding().claim(1).getFirst().files()).containsKey("DG1.bin");
            assertThat(office.approve(pending).state()).isEqualTo("executed");
            assertThat(office.requester.audit().verify(List.of()).intact()).isTrue();
        }
    }

    @Test
    void aKeyThatWasMadeButNeverRecordedIsDestroyedAtTheNextStartAndNoOther() {
        Algorithm algorithm = Algorithms.named("ML-DSA-44");
        try (Office office = Office.utopia();
                Vault token = VaultFile.read(Tokens.postQuantum()).open()) {
            KeyId stranger = KeyId.random();
            token.generate(stranger, "somebody else's", algorithm);
            Vaults.Registered vault = office.service.part(Vaults.class).named(Office.POST_QUANTUM);
            // Neither kept nor closed, as after a crash.
            office.service
                    .part(Keys.class)
                    .generate(new Keys.Order(vault, KeyPurpose.CSCA, algorithm, "TEST orphan", false), Actor.SYSTEM);
            KeyId orphan =
                    new KeyId(office.requester.governance().keys().getLast().ckaId());
            assertThat(token.find(orphan, algorithm)).isPresent();

            office.restart();

            assertThat(token.find(orphan, algorithm)).isEmpty();
            assertThat(token.find(stranger, algorithm)).isPresent();
            office.approve(office.requester.csca().requestKey(Office.key("ML-DSA-44")));
            assertThat(office.requester.csca().keys().getLast().generation())
                    .as("no gap")
                    .isOne();
        }
    }

    @Tag("slow")
    @Test
    void anAbsentVaultHoldsABatchUpWithoutDrainingItsQuota(@TempDir Path vaults) throws IOException {
        VaultFile.createSoftware(vaults.resolve("classical.vault"));
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(List.of(Office.CLASSICAL), Office.key("ECDSA-P256")));
            Works works = office.facility();
            UUID signer = works.certifiedSigner("ECDSA-P256", 20).id();
            Files.move(vaults.resolve("classical.keys"), vaults.resolve("away"));

            refusal(503, "classical", () -> works.sign(Works.hashed()));
            Batches.Batch batch = works.submit(Works.hashed(20));
            assertThat(works.results(batch, false)).isEmpty();
            assertThat(works.client().batches().get(batch.id()).waitingFor()).contains("classical");

            Files.move(vaults.resolve("away"), vaults.resolve("classical.keys"));
            eventually(() -> works.client().batches().get(batch.id()).signed() == 20);
            assertThat(works.client().signer().get(signer).used()).isEqualTo(20);
        }
    }

    @Tag("slow")
    @Test
    void aRotationThatCannotMakeItsNextKeyIsWarnedOf(@TempDir Path vaults) throws IOException {
        Stream.of("own", "classical").forEach(name -> VaultFile.createSoftware(vaults.resolve(name + ".vault")));
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(List.of("own", Office.CLASSICAL), Csca.NewKey.of("ECDSA-P256", "own")));
            office.facility().rotate("ECDSA-P256", 10, 9, 1000);
            Files.move(vaults.resolve("classical.keys"), vaults.resolve("away"));

            office.pass(Duration.ofDays(77));

            assertThat(office.warnings()).containsExactly("stock-low");
        }
    }
}

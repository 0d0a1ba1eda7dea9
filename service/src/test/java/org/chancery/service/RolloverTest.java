package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Ceremonies;
import org.chancery.client.Csca;
import org.chancery.client.Governance;
import org.chancery.client.Installation;
import org.chancery.client.ProblemException;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.Command;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RolloverTest {

    @Test
    void aNewKeySignsNothingUntilItHasPassedEveryStageAndTheOldOneIsThenDestroyed() {
        try (Office office = Office.utopia();
                Vault token = VaultFile.read(Tokens.classical()).open()) {
            Csca csca = office.requester.csca();
            Governance governance = office.requester.governance();
            Csca.Key old = csca.keys().getFirst();
            KeyId oldHandle = new KeyId(governance.keys().stream()
                    .filter(key -> key.id().equals(old.key()))
                    .findFirst()
                    .orElseThrow()
                    .ckaId());
            csca.abandon(
                    office.approve(csca.requestKey(Office.key("ECDSA-P256"))).result(), "the wrong curve");
            // Another algorithm, in the other HSM, under the same name.
            UUID next = office.approve(csca.requestKey(Csca.NewKey.of("ECDSA-P384", Office.POST_QUANTUM)))
                    .result();

            refusal(409, "has a new key already", () -> csca.requestKey(Office.key("ECDSA-P256")));
            refusal(409, "needs it backed-up", () -> csca.recordNotice(next, "too soon"));
            csca.confirmBackup(next, "in the safe");
            refusal(409, "needs it notified", () -> csca.requestActivation(next, true));
            assertThat(office.requester.signer().trust().anchors()).hasSize(1);
            csca.recordNotice(next, "by note verbale");
            assertThat(office.requester.signer().trust().anchors()).hasSize(2);
            refusal(409, "90 days' notice", () -> csca.requestActivation(next, false));
            refusal(409, "is live", () -> governance.requestDestruction(List.of(old.key())));
            assertThat(csca.issueCrl("classical").issuer()).isEqualTo(old.id());

            office.pass(Duration.ofDays(90));
            office.approve(csca.requestActivation(next, false));
            office.pass(Duration.ofDays(2));

            Csca.Key active = csca.keys().getLast();
            Certificate link = Certificate.read(active.link().encoded());
            assertThat(link.subject().encoded()).isEqualTo(link.issuer().encoded());
            assertThat(link.extension(IcaoIdentifiers.NAME_CHANGE)).isEmpty();
            assertThat(csca.crls().getLast().issuer()).isEqualTo(next);
            assertThat(office.warnings()).containsExactly("keys-retired");
            assertThat(token.find(oldHandle, Algorithms.named(old.algorithm()))).isPresent();

            office.approve(governance.requestDestruction(null));

            assertThat(token.find(oldHandle, Algorithms.named(old.algorithm()))).isEmpty();
            assertThat(csca.keys()).extracting(Csca.Key::state).containsExactly("destroyed", "destroyed", "active");
            assertThat(office.count("audit_records where action = 'key.destroyed' and subject = '" + old.key() + "'"))
                    .isOne();
        }
    }

    @Tag("slow")
    @Test
    void aLostKeyIsNeverActivatedAndALineGoesOnWithoutOne(@TempDir Path vaults) throws IOException {
        Stream.of("own", "old", "new").forEach(name -> VaultFile.createSoftware(vaults.resolve(name + ".vault")));
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(List.of("own", "old", "new"), Csca.NewKey.of("ECDSA-P256", "old")));
            Csca csca = office.requester.csca();
            Files.move(vaults.resolve("old.keys"), vaults.resolve("lost"));
            UUID next = office.approve(
                            csca.requestKey(Csca.NewKey.of("ECDSA-P256", "new").unlinked()))
                    .result();
            csca.confirmBackup(next, "in the safe");
            csca.recordNotice(next, "by note verbale");
            Ceremonies.Ceremony activation = csca.requestActivation(next, true);
            Files.move(vaults.resolve("new.keys"), vaults.resolve("mislaid"));

            assertThatThrownBy(() -> office.approve(activation)).isInstanceOf(ProblemException.class);
            assertThat(csca.keys()).extracting(Csca.Key::state).containsExactly("active", "notified");

            Files.move(vaults.resolve("mislaid"), vaults.resolve("new.keys"));
            office.requester.ceremonies().execute(activation.id(), Map.of());
            assertThat(csca.issueCrl("classical").issuer()).isEqualTo(next);
            office.approve(
                    office.requester.governance().requestPolicy(new Governance.PolicyChange(null, null, false, null)));
            invalid("vault", "software vault", () -> office.requester.pkd().createListSigner("ECDSA-P256", "new"));
        }
    }

    @Test
    void aClosedCscaSignsNothingByItselfAndTheOtherRolesWarnInTime(@TempDir Path vaults) throws IOException {
        Stream.of(Office.CLASSICAL, "safe").forEach(name -> VaultFile.createSoftware(vaults.resolve(name + ".vault")));
        Path safe = vaults.resolve("safe.vault");
        Files.writeString(safe, Files.readString(safe).replaceFirst("passphrase-file.*", "activation = pin"));
        Map<String, String> pins = Map.of(
                "safe", Files.readString(vaults.resolve("safe.passphrase")).strip());
        try (Office office = Office.blank(vaults)) {
            office.initialize(new Installation.Setup(
                    "UTO",
                    "Utopia",
                    "test",
                    null,
                    "csca@utopia.example",
                    Office.crlUrls(),
                    List.of(Office.CLASSICAL, "safe"),
                    null,
                    Office.officers(2),
                    Csca.NewKey.of("ECDSA-P256", "safe"),
                    pins));
            Works works = office.facility();
            office.approve(office.requester.signer().requestRotation(works.specification("ECDSA-P256", 100), 1));
            office.requester
                    .ceremonies()
                    .execute(
                            office.approve(office.requester.csca().requestIssuance(null, null, false))
                                    .id(),
                            pins);

            office.pass(Duration.ofDays(61));
            assertThat(office.warnings()).isEmpty();
            office.pass(Duration.ofDays(2));
            assertThat(office.requester.governance().warnings())
                    .map(warning -> warning.message().replaceAll(".* at the (\\w+) .*", "$1"))
                    .containsExactlyInAnyOrder("CSCA", "signer", "PKD");

            office.pass(Duration.ofDays(87));
            assertThat(office.warnings()).contains("stock-low");
            assertThat(works.passport().signed().signer())
                    .isEqualTo(works.signers().get(1).id());
            assertThat(office.requester.csca().crls()).hasSize(1);
        }
    }

    @Test
    void aCscaKeyIsWrappableOnlyWhereThePolicyAllowsBackup() {
        try (Office office = Office.utopia();
                Vault token = VaultFile.read(Tokens.classical()).open()) {
            office.approve(
                    office.requester.governance().requestPolicy(new Governance.PolicyChange(null, true, null, null)));
            office.approve(office.requester.csca().requestKey(Office.key("ECDSA-P256")));

            assertThat(office.requester.csca().keys())
                    .map(key -> token.locate(
                                    Certificate.read(key.root().encoded()).publicKey())
                            .orElseThrow()
                            .extractable())
                    .containsExactly(false, true);
        }
    }

    @Tag("slow")
    @Test
    void keysAreReboundToAReplacementEvenWhenTheOldHsmIsDead(@TempDir Path vaults, @TempDir Path elsewhere)
            throws IOException {
        Tokens.provision(vaults);
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(List.of(Office.CLASSICAL), Office.key("ECDSA-P256")));
            Works works = office.facilitySigningWith("ECDSA-P256");
            works.signHolders(Works.holder("Specimen"));
            office.service.close();
            // As a vendor's backup and restore would: the same objects, in another device.
            Command.of("cp", "-a", vaults.resolve("classical"), vaults.resolve("classical.vault"), elsewhere)
                    .run()
                    .succeeded();
            String restored = Files.readString(Tokens.provision(elsewhere).resolve("classical.vault"));
            Files.writeString(
                    vaults.resolve("replacement.vault"),
                    restored.replace("./classical/", "classical/").replace("classical/", elsewhere + "/classical/"));
            Files.delete(vaults.resolve("classical.vault"));
            assertThatThrownBy(office::restart).hasMessageContaining("--without-vault classical");
            office.settings = office.settings.without(Set.of(Office.CLASSICAL));
            office.restart();

            Governance governance = office.requester.governance();
            List<UUID> keys = governance.keys().stream().map(Governance.Key::id).toList();
            office.approve(governance.requestVault(Office.POST_QUANTUM));
            invalid(
                    "vault",
                    "holds no private key",
                    () -> office.approve(governance.requestRebinding(keys, Office.POST_QUANTUM)));
            office.approve(governance.requestVault("replacement"));
            office.approve(governance.requestRebinding(keys, "replacement"));
            office.settings = office.settings.without(Set.of());
            office.restart();

            office.requester.csca().issueCrl("classical");
            assertThat(Border.of(office.requester)
                            .check(works.passport(), office.clock.instant())
                            .reasons())
                    .isEmpty();
            assertThat(works.client().encoding().claim(1).getFirst().files()).containsKey("DG1.bin");
            assertThat(office.requester.audit().checkpoint().sequence()).isPositive();
        }
    }
}

package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.client.Ceremonies;
import org.chancery.client.Csca;
import org.chancery.client.Governance;
import org.chancery.client.Signer;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.service.audit.Actor;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.Placement;
import org.chancery.service.vault.RestoredKeys;
import org.chancery.service.vault.Vaults;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A composite whose halves lie in two vaults, from its making to its destruction. */
class CompositeKeysTest {
    private static final String BRAINPOOL = "MLDSA65-ECDSA-brainpoolP256r1-SHA512";
    private static final Algorithm COMPOSITE = Algorithms.named(BRAINPOOL);

    @Test
    void aSignerWithAHalfOnEachTokenSignsPassports() {
        Office office = Office.shared();
        Works works = office.facility();

        Signer.DocumentSigner signer = office.requester
                .signer()
                .create(works.specification(BRAINPOOL, 10).classicalHalfIn(Office.CLASSICAL));
        office.certify(signer.id());

        assertThat(signer.classicalVault()).isEqualTo(Office.CLASSICAL);
        assertThat(entries(office, signer.key()))
                .extracting(Governance.Key::vault)
                .containsExactly(Office.POST_QUANTUM, Office.CLASSICAL);
        assertThat(Border.of(office.requester)
                        .check(works.passport(), office.clock.instant())
                        .reasons())
                .isEmpty();
    }

    @Test
    void aVaultThatLacksAHalfIsRefusedBeforeAnythingIsMade() {
        Office office = Office.shared();
        Works works = office.facility();
        Signer signers = office.requester.signer();
        long keys = office.count("vault_keys");

        invalid("classicalVault", "--classical-vault", () -> signers.create(works.specification(BRAINPOOL, 10)));
        invalid(
                "classicalVault",
                "no vault named",
                () -> signers.create(works.specification(BRAINPOOL, 10).classicalHalfIn("absent")));
        invalid(
                "signer.classicalVault",
                "only a composite",
                () -> signers.requestRotation(
                        works.specification("ML-DSA-44", 10).classicalHalfIn(Office.CLASSICAL), 0));
        invalid(
                "vault",
                "ML-DSA half",
                () -> office.requester.csca().requestKey(Csca.NewKey.of(BRAINPOOL, Office.CLASSICAL)));
        invalid("vault", "cannot sign with Falcon-512", () -> signers.create(works.specification("Falcon-512", 10)));
        assertThat(office.count("vault_keys")).isEqualTo(keys);
    }

    @Test
    void aHalfOfACertifiedCompositeIsNeverCertifiedAgain() {
        Office office = Office.shared();
        List<SigningKey> halves =
                COMPOSITE.parts().stream().map(ThrowAwayKeys::generate).toList();
        SigningKey sibling =
                COMPOSITE.join(List.of(ThrowAwayKeys.generate(COMPOSITE.parts().getFirst()), halves.getLast()));
        Csca csca = office.requester.csca();

        office.approve(csca.requestCertificate(request(COMPOSITE.join(halves))));

        refusal(409, "a half of it", () -> csca.requestCertificate(request(sibling)));
    }

    @Test
    void neitherACompositeNorItsHalfCanBeAdopted() {
        Office office = Office.shared();
        byte[] csr = office.requester
                .signer()
                .create(office.facility().specification(BRAINPOOL, 10).classicalHalfIn(Office.CLASSICAL))
                .csr();
        SubjectPublicKeyInfo whole = CertificateRequest.read(csr).key().info();
        Vaults.Registered vault = office.service.part(Vaults.class).named(Office.CLASSICAL);
        RestoredKeys restored = office.service.part(RestoredKeys.class);
        Algorithm plain = Algorithms.named("ECDSA-brainpoolP256r1");

        assertThatThrownBy(
                        () -> restored.adoptable(vault, COMPOSITE.split(whole).getLast(), plain, true))
                .hasMessageContaining("half of a composite");
        assertThatThrownBy(() -> restored.adoptable(vault, whole, COMPOSITE, true))
                .hasMessageContaining("cannot be adopted");
    }

    @Tag("slow")
    @Test
    void aCrashLeavesNeitherHalfAndARotationPlacesBoth() {
        try (Office office = Office.utopia();
                Vault newer = VaultFile.read(Tokens.postQuantum()).open();
                Vault older = VaultFile.read(Tokens.classical()).open()) {
            Vaults vaults = office.service.part(Vaults.class);
            var placement = new Placement(vaults.named(Office.POST_QUANTUM), vaults.named(Office.CLASSICAL));
            // Neither kept nor closed, as after a crash.
            UUID orphan = office.service
                    .part(Keys.class)
                    .generate(new Keys.Order(placement, KeyPurpose.CSCA, COMPOSITE, "TEST orphan", false), Actor.SYSTEM)
                    .id();
            List<Governance.Key> halves = entries(office, orphan);
            assertThat(held(halves, newer, older)).containsExactly(true, true);

            office.restart();

            assertThat(held(halves, newer, older)).containsExactly(false, false);
            assertThat(states(office, orphan)).containsExactly("destroyed", "destroyed");

            office.approve(office.requester
                    .csca()
                    .requestKey(Office.key(BRAINPOOL)
                            .classicalHalfIn(Office.CLASSICAL)
                            .activeAtOnce()));
            Works works = office.facility();
            var rotation = office.requester
                    .signer()
                    .requestRotation(works.specification(BRAINPOOL, 10).classicalHalfIn(Office.CLASSICAL), 0);
            office.approve(rotation);
            works.standingApproval(2, 365);

            assertThat(rotation.summary()).contains("its classical half in the pkcs11 vault 'classical'");
            assertThat(works.signers())
                    .extracting(Signer.DocumentSigner::classicalVault)
                    .containsOnly(Office.CLASSICAL);
            assertThat(Border.of(office.requester)
                            .check(works.passport(), office.clock.instant())
                            .reasons())
                    .isEmpty();
        }
    }

    @Tag("slow")
    @Test
    void aHalfWaitsForItsPinMovesAloneAndIsDestroyedWhenItsVaultIsBack(@TempDir Path folder) throws IOException {
        Stream.of("new", "old").forEach(name -> VaultFile.createSoftware(folder.resolve(name + ".vault")));
        Files.writeString(folder.resolve("safe.vault"), "type = software\nfolder = ./safe.keys\nactivation = pin\n");
        Map<String, String> pin = Map.of(
                "safe", Files.readString(folder.resolve("old.passphrase")).strip());
        try (Office office = Office.blank(folder)) {
            office.initialize(Office.setup(
                    List.of("new", "old", "safe"),
                    Csca.NewKey.of(BRAINPOOL, "new").classicalHalfIn("old")));
            UUID key = office.requester.csca().keys().getFirst().key();
            Governance governance = office.requester.governance();
            Ceremonies ceremonies = office.requester.ceremonies();
            List<UUID> half = List.of(entries(office, key).getLast().id());
            Files.move(folder.resolve("old.keys"), folder.resolve("safe.keys"));
            refusal(503, "old", () -> office.requester.csca().issueCrl("post-quantum"));

            var rebinding = office.approve(governance.requestRebinding(half, "safe"));
            ceremonies.execute(rebinding.id(), pin);

            assertThat(rebinding.summary()).contains("the classical half of");
            assertThat(entries(office, key)).extracting(Governance.Key::vault).containsExactly("new", "safe");
            refusal(409, "only for a ceremony", () -> office.requester.csca().issueCrl("post-quantum"));
            var successor = office.approve(office.requester
                    .csca()
                    .requestKey(Csca.NewKey.of("ML-DSA-65", "new").activeAtOnce()));
            assertThat(ceremonies.execute(successor.id(), pin).state()).isEqualTo("executed");
            assertThat(states(office, key)).containsExactly("retired", "retired");

            var destruction = office.approve(governance.requestDestruction(half));
            Files.move(folder.resolve("new.keys"), folder.resolve("away"));
            ceremonies.execute(destruction.id(), pin);
            assertThat(states(office, key)).containsExactly("destroying", "destroyed");
            Files.move(folder.resolve("away"), folder.resolve("new.keys"));
            office.pass(Duration.ofMinutes(10));
            assertThat(states(office, key)).containsExactly("destroyed", "destroyed");
            assertThat(folder.resolve("safe.keys")).isDirectoryNotContaining("glob:**.key");
        }
    }

    private static Csca.NewCertificate request(SigningKey key) {
        var subject = new Subject(
                new NameParts("UT", "Utopia", "TEST outside signer").toName(),
                new Contact("ds@utopia.example", "UTO"),
                key.publicKey());
        byte[] csr = subject.request(key.algorithm()).check().sign(key).value().encoded();
        return new Csca.NewCertificate(null, csr, null, null, null, null, null);
    }

    private static List<Governance.Key> entries(Office office, UUID key) {
        return office.requester.governance().keys().stream()
                .filter(entry -> key.equals(entry.id()) || key.equals(entry.halfOf()))
                .sorted(Comparator.comparing(entry -> entry.halfOf() != null))
                .toList();
    }

    private static List<String> states(Office office, UUID key) {
        return entries(office, key).stream().map(Governance.Key::state).toList();
    }

    private static List<Boolean> held(List<Governance.Key> halves, Vault... vaults) {
        return IntStream.range(0, vaults.length)
                .mapToObj(part -> vaults[part]
                        .find(
                                new KeyId(halves.get(part).ckaId()),
                                COMPOSITE.parts().get(part))
                        .isPresent())
                .toList();
    }
}

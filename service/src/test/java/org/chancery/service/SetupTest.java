package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Governance;
import org.chancery.client.Installation;
import org.chancery.client.Signer;
import org.chancery.keys.VaultFile;
import org.chancery.service.setup.BootstrapSecrets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupTest {
    private static final List<String> SOFT = List.of("soft");

    @TempDir
    Path vaults;

    @Test
    void aRefusedSetUpLeavesNothingAndTheSecretWorksOnce() throws IOException {
        VaultFile.createSoftware(vaults.resolve("soft.vault"));
        Files.writeString(vaults.resolve("pin"), "123456");
        Files.writeString(vaults.resolve("lost.vault"), "type=pkcs11\nmodule=nowhere.so\ntoken=t\npin-file=pin\n");
        try (Office office = Office.blank(vaults)) {
            ChanceryClient bootstrap =
                    office.anonymous.as(office.service.bootstrapSecret().orElseThrow());

            refusal(
                    401,
                    "not the bootstrap secret",
                    () -> office.anonymous.as("guess").initialize(Office.setup(SOFT, null)));
            invalid("vaults", "nowhere.so", () -> bootstrap.initialize(Office.setup(List.of("soft", "lost"), null)));
            invalid("vaults", "absent.vault", () -> bootstrap.initialize(Office.setup(List.of("absent"), null)));
            invalid(
                    "csca.algorithm",
                    "Unknown algorithm 'RSA-512'",
                    () -> bootstrap.initialize(Office.setup(SOFT, key("RSA-512"))));
            invalid("state", "MRZ code", () -> bootstrap.initialize(production("NL", true, 3)));
            invalid("state", "specimens", () -> bootstrap.initialize(production("UTO", true, 3)));
            invalid("officers", "at least 3", () -> bootstrap.initialize(production("NLD", true, 2)));
            invalid("vaults", "--allow-software-vault", () -> bootstrap.initialize(production("NLD", false, 3)));
            assertThat(Stream.of("installation", "people", "vaults", "vault_keys", "audit_records"))
                    .allMatch(table -> office.count(table) == 0);

            Installation installation = office.initialize(production("D", true, 3));

            assertThat(installation.country()).isEqualTo("DE");
            assertThat(office.requester.csca().keys().getFirst().root().subject())
                    .contains("CN=CSCA D")
                    .doesNotContain("TEST");
            assertThat(office.requester.ceremonies().list()).singleElement().satisfies(ceremony -> {
                assertThat(ceremony.approvedBy()).containsExactly("officer-2", "officer-3");
                assertThat(ceremony.content()).doesNotContain(Office.PASSWORD);
            });
            invalid(
                    "commonName",
                    "names a test key",
                    () -> office.requester
                            .csca()
                            .requestKey(
                                    new Csca.NewKey("ML-DSA-44", "soft", null, "TEST CSCA", null, null, null, null)));
            invalid(
                    "approvals",
                    "needs 4 officers",
                    () -> office.requester
                            .governance()
                            .requestPolicy(new Governance.PolicyChange(2, null, null, null)));
            refusal(
                    409,
                    "takes 3 officers besides",
                    () -> office.requester.governance().requestOfficer("remove", "officer-3"));
            invalid(
                    "activate",
                    "in stages",
                    () -> office.requester.csca().requestKey(key("ML-DSA-44").activeAtOnce()));
            refusal(409, "set up already", () -> bootstrap.initialize(production("NLD", true, 3)));
            office.restart();
            assertThat(office.service.bootstrapSecret()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void aGivenSecretIsNeverShownOutlastsRestartsAndIsNotMissedAfterwards() throws IOException {
        VaultFile.createSoftware(vaults.resolve("soft.vault"));
        String secret = "0123456789abcdef".repeat(2);
        Path file = Files.writeString(vaults.resolve("bootstrap"), secret + "\n");
        try (Office office = Office.blank(vaults)) {
            office.settings = office.settings.withBootstrapSecret(Optional.of(file));
            office.restart();
            assertThat(office.service.bootstrapSecret()).isEmpty();
            BootstrapSecrets secrets = office.service.part(BootstrapSecrets.class);
            byte[] draftKey = draftKey(office);

            secrets.renew(Optional.of(file));
            assertThat(draftKey(office)).isEqualTo(draftKey);
            for (String weak : List.of("", "short", secret + " two", secret.repeat(9))) {
                Files.writeString(file, weak);
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> secrets.renew(Optional.of(file)))
                        .withMessageContaining(file + ": a bootstrap secret is one word");
            }
            Files.delete(file);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> secrets.renew(Optional.of(file)))
                    .withMessageContaining("cannot be read from " + file);

            office.anonymous.as(secret).initialize(Office.setup(SOFT, null));
            assertThat(secrets.renew(Optional.of(file))).isEmpty();
        }
    }

    private static byte[] draftKey(Office office) {
        return office.sql()
                .sql("select draft_key from bootstrap_secret")
                .query((row, _) -> row.getBytes(1))
                .single();
    }

    @Test
    void anInstallationHasOnlyTheRoutesOfItsRoles() {
        VaultFile.createSoftware(vaults.resolve("soft.vault"));
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(List.of("signer"), SOFT, null, 2));
            var wish = new Signer.NewDocumentSigner(
                    office.facility().name, "ML-DSA-44", "soft", null, null, null, null, null);

            assertThat(office.requester.signer().create(wish).state()).isEqualTo("requested");
            assertThat(office.count("exchange_messages where for_csca")).isOne();
            assertThat(office.count("csca_requests")).isZero();
            refusal(
                    404,
                    "does not play the csca role",
                    () -> office.requester.csca().keys());
            refusal(
                    404,
                    "does not play the pkd role",
                    () -> office.requester.pkd().lists());
        }
    }

    @Test
    void aTestInstallationMarksEveryName() {
        Office office = Office.shared();
        office.facilitySigningWith("ECDSA-P256");

        assertThat(office.requester.csca().keys())
                .hasSize(2)
                .allSatisfy(key -> assertThat(key.root().subject()).contains("CN=TEST CSCA UTO"));
        assertThat(office.requester.csca().requests())
                .isNotEmpty()
                .allSatisfy(request -> assertThat(request.subject()).contains("CN=TEST "));
    }

    private static Csca.NewKey key(String algorithm) {
        return Csca.NewKey.of(algorithm, "soft");
    }

    private static Installation.Setup production(String state, boolean allowSoftware, int officers) {
        return new Installation.Setup(
                state,
                "Ministry",
                "production",
                null,
                "csca@ministry.example",
                Office.crlUrls(),
                SOFT,
                new Governance.PolicyChange(null, null, allowSoftware, null),
                Office.officers(officers),
                key("ECDSA-P384"),
                null);
    }
}

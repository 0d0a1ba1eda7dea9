package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.Csca;
import org.chancery.keys.VaultFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CeremonyTest {
    private final Office office = Office.shared();

    @Test
    void nothingIsSignedUntilAnotherOfficerApprovesThatVeryContent() {
        UUID signer = office.facility().newSigner("ML-DSA-44", 10).id();
        Ceremony ceremony = certification(office, signer);

        refusal(
                403,
                "another officer must approve",
                () -> office.requester
                        .ceremonies()
                        .approve(ceremony.id(), ceremony.digest(), office.code("officer-1")));
        refusal(409, "is pending", () -> office.requester.ceremonies().execute(ceremony.id(), Map.of()));
        invalid(
                "digest",
                "read the ceremony again",
                () -> office.approver.ceremonies().approve(ceremony.id(), "00", office.code("officer-2")));
        assertThat(office.requester.signer().get(signer).state()).isEqualTo("requested");

        Ceremony executed = office.approve(ceremony);

        assertThat(executed.summary()).contains("ML-DSA-44", "document-signer", "post-quantum line");
        assertThat(executed.approvedBy()).containsExactly("officer-2");
        assertThat(office.requester.signer().get(signer).certificate())
                .isEqualTo(
                        office.requester.csca().certificate(executed.result()).encoded());
    }

    @Test
    void aCeremonyIsExecutedOnceHoweverOftenItIsApproved() {
        Ceremony ceremony = certification(
                office, office.facility().newSigner("ML-DSA-44", 10).id());
        long before = office.count("csca_certificates");

        String code = office.code("officer-2");
        List<UUID> results = race(
                4,
                () -> office.approver
                        .ceremonies()
                        .approve(ceremony.id(), ceremony.digest(), code)
                        .result());

        assertThat(results).isNotEmpty().containsOnly(office.approve(ceremony).result());
        assertThat(office.count("csca_certificates")).isEqualTo(before + 1);
    }

    @Test
    void aRejectedCeremonyCannotBeApproved() {
        Ceremony ceremony = certification(
                office, office.facility().newSigner("ML-DSA-44", 10).id());

        assertThat(office.approver
                        .ceremonies()
                        .reject(ceremony.id(), "wrong facility")
                        .note())
                .isEqualTo("officer-2: wrong facility");

        refusal(409, "is rejected", () -> office.approve(ceremony));
    }

    @Test
    void contentThatWasAlteredInTheDatabaseIsNotApproved() {
        Ceremony ceremony = certification(
                office, office.facility().newSigner("ML-DSA-44", 10).id());

        office.sql()
                .sql("update ceremonies set content = replace(content, '[\"P\"]', '[\"I\"]') where id = ?")
                .param(ceremony.id())
                .update();

        invalid("digest", "read the ceremony again", () -> office.approve(ceremony));
    }

    @Test
    void theDatabaseItselfRefusesAnApprovalByTheRequester() {
        Ceremony ceremony = certification(
                office, office.facility().newSigner("ML-DSA-44", 10).id());

        assertThatThrownBy(() -> office.sql()
                        .sql(
                                "insert into approvals (ceremony_id, requested_by, person_id, digest, approved_at) select id, requested_by, requested_by, digest, now() from ceremonies where id = ?")
                        .param(ceremony.id())
                        .update())
                .hasMessageContaining("nobody_approves_their_own");
    }

    @Test
    void aFailedExecutionLeavesNoKeyAndCanBeTriedAgainUntilItExpires(@TempDir Path vaults) throws IOException {
        Stream.of("old", "new").forEach(name -> VaultFile.createSoftware(vaults.resolve(name + ".vault")));
        try (Office own = Office.blank(vaults)) {
            own.initialize(Office.setup(List.of("new", "old"), Csca.NewKey.of("ECDSA-P256", "old")));
            Ceremony ceremony = own.requester.csca().requestKey(Csca.NewKey.of("ML-DSA-44", "new"));
            Ceremony twin = own.requester.csca().requestKey(Csca.NewKey.of("ML-DSA-65", "new"));
            List<Path> emptyVault = files(vaults.resolve("new.keys"));
            Files.move(vaults.resolve("old.keys"), vaults.resolve("away"));

            refusal(503, "old", () -> own.approve(ceremony));

            assertThat(own.requester.ceremonies().get(ceremony.id())).satisfies(failed -> {
                assertThat(failed.state()).isEqualTo("approved");
                assertThat(failed.note()).contains("old");
            });
            assertThat(files(vaults.resolve("new.keys"))).isEqualTo(emptyVault);
            assertThat(own.requester.csca().keys()).hasSize(1);

            Files.move(vaults.resolve("away"), vaults.resolve("old.keys"));
            assertThat(own.requester
                            .ceremonies()
                            .execute(ceremony.id(), Map.of())
                            .state())
                    .isEqualTo("executed");
            assertThat(files(vaults.resolve("new.keys"))).hasSize(emptyVault.size() + 1);

            own.pass(Duration.ofDays(7));
            refusal(409, "is expired", () -> own.approve(twin));
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static Ceremony certification(Office office, UUID signer) {
        return office.requester.csca().requestCertificate(Csca.NewCertificate.forRequest(signer));
    }
}

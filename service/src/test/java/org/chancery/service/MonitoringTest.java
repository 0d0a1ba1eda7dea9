package org.chancery.service;

import static java.time.temporal.ChronoUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.service.Expect.eventually;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.chancery.client.Csca;
import org.chancery.client.Directories;
import org.chancery.client.Signer;
import org.chancery.keys.VaultFile;
import org.chancery.service.database.Database;
import org.chancery.service.vault.Vaults;
import org.chancery.testkit.Cable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What probes and a monitor see of an installation that has its troubles. */
@Tag("slow")
class MonitoringTest {
    private static final Path VAULTS = Office.scratch("vaults");

    private static final Socket DEAF = new Socket();

    private static Office office;
    private static Cable cable;
    private static Works works;
    private static String token;

    @BeforeAll
    static void open() throws IOException {
        VaultFile.createSoftware(VAULTS.resolve(Office.CLASSICAL + ".vault"));
        office = Office.blank(VAULTS);
        office.initialize(Office.setup(List.of(Office.CLASSICAL), Csca.NewKey.of("ECDSA-P256", Office.CLASSICAL)));
        Database direct = office.settings.database().orElseThrow();
        cable = new Cable(URI.create(direct.url().substring("jdbc:".length())));
        var byCable = new Database("jdbc:" + cable.url(), direct.user(), direct.password());
        office.settings = office.settings.withDatabase(Optional.of(byCable));
        office.restart();
        works = office.facility();
        token = works.newToken("monitor");
    }

    @AfterAll
    static void close() throws IOException {
        office.close();
        cable.close();
        DEAF.close();
    }

    @Test
    void aFacilityThatRunsOutShowsInEveryMetricThatTheAlertsName() throws IOException {
        Signer.DocumentSigner signer = works.certifiedSigner("ECDSA-P256", 10);
        office.pass(Duration.ofDays(2));
        works.sign(Works.hashed());
        String facility = "facility=" + works.name;
        eventually(() -> scrape().value("chancery_signer_remaining_signatures", facility) == 9);
        assertThat(scrape().value("chancery_signer_successors", facility)).isZero();
        assertThat(scrape().value("chancery_signer_covered_until_timestamp_seconds", facility))
                .isEqualTo((double) signer.signsUntil().getEpochSecond());

        works.submit(Works.hashed(12));
        // Nothing ever answers on a port that is bound and does not listen.
        DEAF.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        String url = "ldap://127.0.0.1:" + DEAF.getLocalPort();
        office.requester
                .pkd()
                .directories()
                .put(new Directories.Settings("border", url, "cn=a", "x", null, null, null, null));
        eventually(() -> scrape().value("chancery_publication_waiting_changes", "directory=border") > 0);
        office.clock.advance(Duration.ofMinutes(20));
        eventually(() -> scrape().value("chancery_queue_age_seconds", facility) >= 1200
                && scrape().value("chancery_queue_blocked_batches", facility) == 1
                && scrape().value("chancery_warnings", "kind=quota-low") == 1);

        Scrape scrape = scrape();
        assertThat(scrape.value("chancery_queue_waiting_documents", facility)).isEqualTo(3);
        assertThat(scrape.value("chancery_queue_signed_documents", facility)).isEqualTo(9);
        assertThat(scrape.value("chancery_signer_remaining_signatures", facility))
                .isZero();
        assertThat(scrape.value("chancery_signing_failures_total", facility, "cause=signer"))
                .isPositive();
        assertThat(scrape.value("chancery_publication_lag_seconds")).isGreaterThanOrEqualTo(1200);
        assertThat(scrape.value("chancery_crl_next_update_timestamp_seconds", "role=csca"))
                .isEqualTo(scrape.value("chancery_crl_next_update_timestamp_seconds", "role=signer"))
                .isGreaterThan((double) office.clock.instant().plus(28, DAYS).getEpochSecond());
        assertThat(scrape.judged().succeeded()).isEmpty();
        // The disk's are for the embedded database, and OperatingTest finds them there.
        assertThat(scrape.metrics())
                .containsAll(AlertRulesTest.found("\\b(chancery_(?!disk_)\\w+)", AlertRulesTest.RULES));
    }

    @Test
    void withoutItsDatabaseAReplicaIsUnreadyAndStillTellsItsMonitorSo() throws IOException {
        String newcomer = works.newToken("monitor");
        eventually(() -> scrape().value("chancery_database_up") == 1);

        cable.cut();
        try {
            eventually(() -> status("/health/ready") == 503);

            assertThat(status("/health/live")).isEqualTo(200);
            Scrape scrape = scrape();
            assertThat(scrape.value("chancery_database_up")).isZero();
            assertThat(scrape.value("chancery_cluster_metrics_up")).isZero();
            assertThat(scrape.value("chancery_vault_up", "vault=classical")).isOne();
            assertThat(office.http(newcomer).get("/metrics").status()).isEqualTo(503);
            assertThat(status("/metrics")).isEqualTo(503);
        } finally {
            cable.mend();
        }
        eventually(() -> status("/health/ready") == 200);
    }

    @Test
    void withoutItsVaultAReplicaIsUnreadyButServesTheConsoleAndCanBeStartedWithoutIt() throws IOException {
        Path passphrase = VAULTS.resolve("classical.passphrase");
        Path aside = Files.move(passphrase, VAULTS.resolve("aside"));
        try {
            Vaults vaults = office.service.part(Vaults.class);
            // This drops the login.
            assertThatThrownBy(() -> vaults.tryOut(Office.CLASSICAL, "vault")).hasMessageContaining("passphrase");
            eventually(() -> status("/health/ready") == 503);

            assertThat(scrape().value("chancery_vault_up", "vault=classical")).isZero();
            assertThat(office.http(null).get("/health/ready").text()).doesNotContain("classical");
            assertThat(status("/console/sign-in")).isEqualTo(200);

            office.settings = office.settings.without(Set.of(Office.CLASSICAL));
            office.restart();
            eventually(() -> status("/health/ready") == 200);
            assertThat(scrape().value("chancery_vault_up", "vault=classical")).isZero();
        } finally {
            Files.move(aside, passphrase);
            office.service.part(Vaults.class).tryOut(Office.CLASSICAL, "vault");
        }
        eventually(() -> scrape().value("chancery_vault_up", "vault=classical") == 1);
    }

    private static Scrape scrape() {
        return Scrape.by(office.http(token));
    }

    private static int status(String path) {
        return office.http(null).get(path).status();
    }
}

package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.chancery.client.Access;
import org.chancery.client.Authenticator;
import org.chancery.client.Batches;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.Service;
import org.chancery.service.Settings;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** What a release has stored opens in every later one. A file in {@code backups/} is never replaced or removed. */
class ReleasedBackupTest {
    private final Path folder = Installed.scratch("released");
    private final Path data = folder.resolve("restored");

    @Test
    void theBackupOfVersion1OpensWhole() throws IOException {
        opensWhole(Checkout.root().resolve("cli/src/test/resources/backups/version-1.backup"));
    }

    /** With {@code -Dkeep.backup=FOLDER} it is made there and stays, as the fixture of a new version. */
    @Tag("slow")
    @Test
    void aBackupOfThisVersionOpensWhole() throws IOException, InterruptedException {
        opensWhole(SpecimenBackup.make(Path.of(System.getProperty("keep.backup", folder.toString()))));
    }

    private void opensWhole(Path backup) throws IOException {
        Path passphrase = Files.writeString(folder.resolve("passphrase"), SpecimenBackup.PASSPHRASE);
        Cli.run("restore", backup, "--data", data, "--passphrase-file", passphrase)
                .succeeded();
        Tokens.provision(data.resolve("vaults"));
        SpecimenBackup.Inventory held =
                JsonMapper.shared().readValue(data.resolve(SpecimenBackup.INVENTORY), SpecimenBackup.Inventory.class);
        // An hour after the backup, when nothing in it has expired or is due to be purged.
        Clock clock = Clock.offset(
                Clock.tickMillis(ZoneOffset.UTC),
                Duration.between(Instant.now(), held.madeAt()).plusHours(1).truncatedTo(ChronoUnit.SECONDS));

        try (Service service = Service.start(Settings.local(data, 0).withClock(clock))) {
            var visit = new Visit(ChanceryClient.of(service.url()), held, clock);
            visit.endsTheRestoration();
            visit.findsEveryDocumentAsItWas();
            visit.hasEachCscaKeySign();
            assertThat(visit.officer(0).audit().verify(List.of()).intact()).isTrue();
        }
    }

    private record Visit(ChanceryClient service, SpecimenBackup.Inventory held, Clock clock) {
        void endsTheRestoration() {
            approve(officer(0).restoration().requestEnd(held.crls(), List.of(), true), 1);
            assertThat(officer(0).restoration().situation().state()).isEqualTo("clear");
        }

        /** The holders' files come only if the software vault opens. */
        void findsEveryDocumentAsItWas() {
            var token = new Access.NewToken("visitor", "works", List.of("submitter"), null);
            ChanceryClient line =
                    service.as(officer(0).access().createToken(token).secret());
            var results = new ArrayList<Batches.Result>();
            line.batches().results(held.batch(), true, results::add);

            assertThat(line.documents().get(held.single().id()))
                    .usingRecursiveComparison()
                    .isEqualTo(held.single());
            assertThat(results).hasSize(2).usingRecursiveComparison().isEqualTo(held.results());
            assertThat(results.getFirst().files()).containsKeys("DG1.bin", "DG2.bin");
            assertThat(results.getFirst().document().sod2()).isNotEmpty();
        }

        /** One is on each token. */
        void hasEachCscaKeySign() {
            Csca csca = officer(0).csca();
            approve(csca.requestIssuance(List.of(), List.of("classical", "post-quantum"), true), 2);

            List<Csca.Key> keys = csca.keys();
            assertThat(keys).hasSize(2).allSatisfy(key -> {
                Csca.Crl last = csca.crls().stream()
                        .filter(crl -> crl.line().equals(key.line()))
                        .toList()
                        .getLast();
                assertThat(held.crls()).doesNotContain(last.encoded());
                assertThat(Crl.read(last.encoded())
                                .verify(Certificate.read(key.root().encoded()).key())
                                .isValid())
                        .isTrue();
            });
        }

        ChanceryClient officer(int number) {
            Installation.Officer officer = held.officers().get(number);
            return service.as(
                    service.access().signIn(officer.name(), officer.password()).token());
        }

        private void approve(Ceremonies.Ceremony ceremony, int number) {
            // A restore ends the present code, and the service takes the next one too.
            String code = new Authenticator(held.officers().get(number).secondFactor())
                    .code(clock.instant().plusSeconds(30));
            officer(number).ceremonies().approve(ceremony.id(), ceremony.digest(), code);
        }
    }
}

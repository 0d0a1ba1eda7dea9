package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.refusal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Interval;
import org.chancery.testkit.Bystander;
import org.junit.jupiter.api.Test;

/** An address in somebody's data is never called. Redirects and referrals are tested with the feature that meets them. */
class OutgoingTest {
    @Test
    void onlyAnAdministratorNamesATarget() {
        assertThat(List.of("createWebhook", "approveCrlSource", "putDirectory"))
                .allMatch(id -> Contract.operation(id).roles().equals(Set.of("administrator")));
    }

    @Test
    void theCrlUrlOfEvenATrustedCscaIsNotFetchedUntilItIsApproved() throws IOException {
        Desk desk = Desk.shared();
        try (var elsewhere = new Bystander()) {
            String url = elsewhere.url("http", "/csca.crl");
            Abroad state = Abroad.state();
            var years = new Interval(Abroad.START, Abroad.START.plus(Duration.ofDays(5000)));
            var months = new Interval(Abroad.START, Abroad.START.plus(Duration.ofDays(90)));
            var root = Csca.root(
                    state.subject(), state.key().algorithm(), new Terms(years, months, List.of(URI.create(url))));
            Abroad csca = desk.trusting(new Abroad(
                    state.key(), state.subject(), root.check().sign(state.key()).value()));

            desk.verify(csca.documentSigner("ECDSA-P256").passport());
            desk.office.pass(Duration.ZERO);
            assertThat(elsewhere.calls()).isZero();

            var source = desk.administrator().trust().approveCrlSource(url, null);
            desk.trust().fetch(source.id());
            desk.administrator().trust().removeCrlSource(source.id());
            assertThat(elsewhere.calls()).isPositive();
        }
    }

    @Test
    void aPortraitIsNeverFetchedFromTheUrlThatABatchGives() throws IOException {
        Works works = Office.shared().facilitySigningWith("ECDSA-P256");
        try (var elsewhere = new Bystander()) {
            String url = elsewhere.url("http", "/face.jpg");
            Batches.Holder holder = Works.holder("Specimen");
            var zip = new ByteArrayInputStream(Holdings.zip(holder, url));
            var line = new ByteArrayInputStream(("{\"portrait\":\"" + url + "\"}").getBytes(UTF_8));

            refusal(
                    422,
                    "portrait",
                    () -> works.client().batches().intake().submit(BatchFormat.ZIP, zip, BatchOptions.DEFAULTS));
            refusal(
                    422,
                    "base64",
                    () -> works.client().batches().intake().submit(BatchFormat.HOLDERS, line, BatchOptions.DEFAULTS));

            assertThat(elsewhere.calls()).isZero();
        }
    }
}

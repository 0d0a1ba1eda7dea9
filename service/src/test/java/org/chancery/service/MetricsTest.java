package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.chancery.client.Batches;
import org.junit.jupiter.api.Test;

class MetricsTest {
    private final Office office = Office.shared();

    @Test
    void eachDocumentIsCountedOnceAndNothingOfItsHolderShows() throws IOException {
        Works works = office.facilitySigningWith("ECDSA-P384");
        Http monitor = office.http(works.newToken("monitor"));
        var single = Works.hashed();
        works.sign(single);
        works.sign(single);
        Batches.Holder holder = Works.holder("ERIKSSON");
        works.signHolders(holder, Works.holder("ERIKSSON"));
        monitor.get("/api/v1/batches/ERIKSSON?name=ERIKSSON");
        monitor.send("ERIKSSON", "/ERIKSSON", "text/plain", "");

        String facility = "facility=" + works.name;
        Expect.eventually(() -> Scrape.by(monitor).value("chancery_documents_signed_total", facility) >= 3);
        Scrape scrape = Scrape.by(monitor);

        assertThat(scrape.value("chancery_documents_signed_total", facility, "mode=classical"))
                .isEqualTo(3);
        assertThat(scrape.value(
                        "chancery_vault_sign_duration_seconds_count", "vault=classical", "algorithm=ECDSA-P384"))
                .isGreaterThanOrEqualTo(3);
        assertThat(scrape.value("chancery_http_requests_total", "route=/api/v1/batches/{id}", "status=403"))
                .isPositive();
        assertThat(scrape.text()).doesNotContain("ERIKSSON", holder.documentNumber());
        assertThat(scrape.judged().succeeded()).isEmpty();
    }

    @Test
    void onlyAMonitorReadsTheMetrics() {
        assertThat(office.http(null).get("/metrics").status()).isEqualTo(401);
        assertThat(office.http(office.officerToken).get("/metrics").status()).isEqualTo(403);
    }
}

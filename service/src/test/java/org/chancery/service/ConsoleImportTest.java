package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import org.chancery.icao.asn1.Pem;
import org.chancery.icao.x509.Certificate;
import org.junit.jupiter.api.Test;

/** A file waits between its preview and its import, over plain HTTP. */
class ConsoleImportTest {
    private final Desk desk = Desk.shared();
    private final Visitor officer = Visitor.officer(desk.office, "officer-1");

    @Test
    void aFileOfSeveralPartsIsImportedOnlyAfterItsPreviewAndOnlyOnce() {
        Abroad state = Abroad.state();
        String page = "/console/pkd/certificates/" + state.fingerprint();
        String file = pem(state.certificate()) + "\n".repeat(1 << 20) + pem(state.link(state.successor("ECDSA-P256")));

        String preview = offer(file).header("Location");
        assertThat(officer.get(preview).text()).contains("It adds 2 objects");
        assertThat(officer.get(page).status()).isEqualTo(404);

        assertThat(officer.get(officer.post(preview + "/import").header("Location"))
                        .text())
                .contains("1 self-signed, 1 link");
        assertThat(officer.get(page).text()).contains("Not trusted");
        assertThat(officer.post(preview + "/import").text()).contains("no longer waits");
        assertThat(officer.get(offer(file).header("Location")).text()).contains("would change nothing");
    }

    @Test
    void aPreviewTellsOfALinkThatWouldGiveTrustAndADiscardLeavesNothing() {
        Abroad state = desk.trusting(Abroad.state());
        Certificate link = state.link(state.successor("ECDSA-P256"));

        String preview = offer(pem(link)).header("Location");
        assertThat(officer.get(preview).text()).contains("1 key would gain it").doesNotContain("but absent");

        officer.post(preview + "/discard");
        assertThat(officer.post(preview + "/import").status()).isEqualTo(404);
        assertThat(officer.get("/console/pkd/keys/" + link.fingerprint()).status())
                .isEqualTo(404);
    }

    @Test
    void aFileThatIsNothingForAPkdIsRefusedByItsName() {
        Http.Answer answer = offer("Dear colleagues");

        assertThat(answer.status()).isEqualTo(422);
        assertThat(answer.text()).contains("This was not done", "sent.pem");
    }

    private Http.Answer offer(String content) {
        String body = "--b\r\nContent-Disposition: form-data; name=\"_token\"\r\n\r\n" + officer.token()
                + "\r\n--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"sent.pem\"\r\n\r\n" + content
                + "\r\n--b--\r\n";
        return officer.postRaw("/console/pkd/imports", "multipart/form-data; boundary=b", body);
    }

    private static String pem(Certificate certificate) {
        return Pem.encode("CERTIFICATE", certificate.encoded());
    }
}

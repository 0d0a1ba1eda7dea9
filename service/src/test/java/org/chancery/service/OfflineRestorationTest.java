package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Restores.judged;
import static org.chancery.service.Restores.putBack;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.Csca;
import org.chancery.client.Exchange;
import org.chancery.client.Restoration;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Installations that exchange files, and whose databases are put back. */
class OfflineRestorationTest {
    @Tag("slow")
    @Test
    void aSeparateCscaAndItsSignerEachRecoverAndGoOnExchangingFiles() throws IOException {
        try (Office csca = Office.blank(Tokens.folder());
                Office signer = Office.blank(Tokens.folder())) {
            csca.initialize(Office.setup(List.of("csca"), List.of(Office.CLASSICAL), Office.key("ECDSA-P256"), 2));
            signer.initialize(Office.setup(List.of("signer", "pkd"), List.of(Office.CLASSICAL), null, 2));
            pair(csca, signer);
            pair(signer, csca);
            Works works = signer.facility();
            UUID ds = works.newSigner("ECDSA-P256", 10).id();
            carry(signer, csca);
            UUID certificate = csca.certify(ds).result();
            csca.requester.csca().issueCrl("classical");
            UUID successor = csca.approve(csca.requester.csca().requestKey(Office.key("ECDSA-P384")))
                    .result();
            csca.requester.csca().confirmBackup(successor, "made");
            csca.requester.csca().recordNotice(successor, "sent");
            carry(csca, signer);
            var cscaCopy = new DatabaseCopy(csca);
            var signerCopy = new DatabaseCopy(signer);

            csca.approve(csca.requester.csca().requestActivation(successor, true));
            csca.approve(csca.requester.csca().requestRevocation(certificate, "a test", true));
            byte[] last = csca.requester.csca().crls().getLast().encoded();
            carry(csca, signer);

            putBack(signerCopy, signer);
            assertThat(signer.requester.restoration().situation().forgotten())
                    .extracting(Restoration.Loss::kind)
                    .contains("crl", "revocation-heard", "file-taken");
            signer.approve(signer.requester.restoration().requestEnd(List.of(last), List.of(), false));
            assertThat(signer.requester.signer().get(ds).state()).isEqualTo("revoked");
            assertThat(signer.http(null).get("/published/crls/classical.crl").body())
                    .isEqualTo(last);
            signer.requester
                    .exchange()
                    .take(csca.requester.exchange().exportAgain("peer", 2).encoded());

            // Nobody can find its last CRL, and the mark alone makes up for it.
            putBack(cscaCopy, csca);
            Ceremony ceremony = csca.requester.restoration().requestEnd(List.of(), List.of(), true);
            assertThat(ceremony.summary()).contains("NUMBER 2, WAS NOT BROUGHT");
            csca.approve(ceremony);
            csca.pass(Duration.ofDays(2));
            Csca.Crl next = csca.requester.csca().crls().getLast();
            assertThat(List.of(next.number(), next.entries(), next.issuer())).containsExactly(3L, 1, successor);
            assertThat(judged(csca, next.encoded())).contains("Serial Number");

            assertThat(carry(csca, signer).number()).isGreaterThan(2);
            assertThat(signer.http(null).get("/published/crls/classical.crl").body())
                    .isEqualTo(next.encoded());
            works.newSigner("ECDSA-P256", 10);
            assertThat(carry(signer, csca).messages()).isOne();
        }
    }

    private static void pair(Office office, Office other) {
        Exchange.Card card = other.requester.exchange().card();
        office.approve(office.requester.exchange().requestPairing("peer", card.card(), card.fingerprint()));
    }

    private static Exchange.Receipt carry(Office from, Office to) {
        return to.requester
                .exchange()
                .take(from.requester.exchange().export("peer").encoded());
    }
}

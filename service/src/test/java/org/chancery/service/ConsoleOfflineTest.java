package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.ForeignCsca;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A CSCA and a signer in installations of their own. */
@Tag("slow")
class ConsoleOfflineTest {
    private static final String EXCHANGE = "/console/keys/exchange";

    @TempDir
    Path folder;

    @Test
    void anAdoptedCscaBehindAPinCertifiesASignerByFiles() throws IOException {
        Path vaults = Tokens.provision(folder.resolve("vaults"));
        ForeignCsca old = ForeignCsca.make(folder, "UT", Instant.now().minus(Duration.ofDays(1)));
        old.putCscaKeyOn(vaults.resolve("classical.vault"));
        String pin = closeUntilCeremonies(vaults.resolve("classical.vault"));
        VaultFile.createSoftware(vaults.resolve("own.vault"));

        try (Office csca = Office.blank(vaults);
                Office signer = Office.blank(Tokens.folder())) {
            csca.initialize(Office.setup(List.of("csca"), List.of("own", Office.CLASSICAL), null, 2));
            signer.initialize(Office.setup(List.of("signer"), List.of(Office.CLASSICAL), null, 2));
            assertThat(at(signer, "/console/keys").texts(".tabs a"))
                    .containsExactly("Timeline", "Document Signers", "Exchange", "Vaults", "After a restore");
            assertThat(at(signer, "/console/keys/crls").text()).contains("does not play the csca role");

            Browser browser = at(csca, "/console/keys")
                    .check("keys-empty")
                    .press("Adopt a CSCA")
                    .check("adoption");
            browser.select("Vault", Office.CLASSICAL)
                    .fill("PIN", pin)
                    .upload("Certificates", old.certificate(), old.signer());
            carryOut(csca, browser.upload("Latest CRL", old.crl()).press("Ask for approval"), pin);

            pair(csca, signer, "works");
            pair(signer, csca, "csca");
            Works works = signer.facility();
            works.newSigner("RSA-PSS-2048", 10);
            carry(signer, csca);
            carryOut(csca, at(csca, "/console/keys/requests").press("Certify all"), pin);
            signer.clock.advance(Duration.between(signer.clock.instant(), csca.clock.instant())
                    .abs()
                    .plusMinutes(1));
            carry(csca, signer);

            assertThat(works.signers().getFirst().state()).isEqualTo("active");
            assertThat(at(signer, "/console/keys").text()).contains(works.name);
        }
    }

    /** Returns the PIN that must be entered from now on. */
    private static String closeUntilCeremonies(Path vault) throws IOException {
        Matcher pinFile = Pattern.compile("(?m)^pin-file\\s*=\\s*(.*)").matcher(Files.readString(vault));
        assertThat(pinFile.find()).isTrue();
        String pin = Files.readString(vault.resolveSibling(pinFile.group(1))).strip();
        Files.writeString(vault, pinFile.replaceFirst("activation = pin"));
        return pin;
    }

    private static void carryOut(Office office, Browser browser, String pin) {
        approve(office, browser);
        browser.open(browser.path())
                .check("ceremony-pin")
                .fill("PIN of the vault", "0000")
                .press("Carry it out");
        assertThat(browser.texts(".refusal")).singleElement().asString().contains("PIN");
        assertThat(browser.fill("PIN of the vault", pin).press("Carry it out").text())
                .contains("It is approved and done.");
    }

    private void pair(Office office, Office other, String name) throws IOException {
        String fingerprint = at(other, EXCHANGE).texts(".fingerprint").getFirst();
        Browser browser =
                at(office, EXCHANGE).unfold("Pair with").fill("Name", name).fill("Its fingerprint", fingerprint);
        approve(
                office,
                browser.upload("Its card", download(other, EXCHANGE + "/card")).press("Ask for approval"));
    }

    private void carry(Office from, Office to) throws IOException {
        Path file = download(
                from, at(from, EXCHANGE).press("Make file").check("exchange").address("Download file"));

        assertThat(at(to, EXCHANGE)
                        .upload("Exchange file", file)
                        .press("Take it in")
                        .text())
                .contains("is taken in");
        assertThat(at(to, EXCHANGE)
                        .upload("Exchange file", file)
                        .press("Take it in")
                        .text())
                .contains("was taken before");
    }

    private Path download(Office office, String path) throws IOException {
        return Files.write(
                Files.createTempFile(folder, "download", ""),
                Visitor.officer(office, "officer-1").get(path).body());
    }

    private static void approve(Office office, Browser browser) {
        assertThat(browser.path()).as(browser.text()).startsWith("/console/approvals/");
        office.approve(office.requester.ceremonies().list().getLast());
    }

    private static Browser at(Office office, String path) {
        return Browser.of(Visitor.officer(office, "officer-1")).open(path);
    }
}

package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.chancery.client.Directories;
import org.chancery.client.Pkd.Edition;
import org.chancery.client.Signer;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.Slapd;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LdapTest {
    private static final String NAME = "borders";

    // Its own, since the changes that wait are counted, and other tests leave rotations running.
    private static final Bureau OWN = new Bureau();

    private final Bureau bureau = OWN;
    private final Office office = bureau.office;
    private final Directories directories = bureau.pkd.directories();

    @TempDir
    Path folder;

    private Slapd slapd;

    @BeforeEach
    void startSlapd() {
        slapd = new Slapd(folder);
    }

    @AfterAll
    static void closeBureau() {
        OWN.close();
    }

    @AfterEach
    void stopSlapd() {
        directories.list().forEach(status -> directories.remove(status.name()));
        slapd.close();
    }

    private Directories.Settings settings(String url, String password, byte[] trust, Edition edition) {
        return new Directories.Settings(NAME, url, Slapd.ADMINISTRATOR, password, null, trust, edition, null);
    }

    /** Long enough for any retry to be due. */
    private Directories.Status afterATry() {
        office.pass(Duration.ofMinutes(11));
        return directories.list().getFirst();
    }

    private long version(String filter) {
        return Long.parseLong(slapd.search(filter, "pkdVersion")
                .lines()
                .filter(line -> line.startsWith("pkdVersion: "))
                .toList()
                .getFirst()
                .substring(12));
    }

    @Test
    void aDirectoryThatIsDownShowsAsBehindAndCatchesUpInOrder() throws IOException {
        Works works = office.facility();
        Signer.DocumentSigner revoked = works.certifiedSigner("ECDSA-P256", 10);
        // The first list brings its container along, which would be one more change.
        bureau.sign(Edition.CONFORMANT, "own");
        directories.put(settings(slapd.url(), Slapd.PASSWORD, null, Edition.CONFORMANT));
        assertThat(afterATry().behind()).isFalse();
        assertThat(Bureau.objects(slapd)).contains(revoked.fingerprint());

        slapd.close();
        bureau.sign(Edition.CONFORMANT, "own");
        afterATry();
        works.revoke(revoked, true);
        afterATry();
        String newest =
                Bureau.fingerprint(bureau.sign(Edition.CONFORMANT, "own").encoded());
        Directories.Status down = afterATry();

        assertThat(down.behind()).isTrue();
        assertThat(down.waiting()).as("two lists, a CRL and a deletion").isEqualTo(4);
        assertThat(down.error()).contains("connect error");
        assertThat(office.warnings()).contains("directory-behind");

        slapd.start();

        assertThat(afterATry().behind()).isFalse();
        assertThat(office.warnings()).doesNotContain("directory-behind");
        assertThat(Bureau.objects(slapd))
                .containsExactlyInAnyOrderElementsOf(Bureau.objects(bureau.ldif(Edition.CONFORMANT, "own")))
                .contains(newest, Bureau.fingerprint(bureau.published("crls/classical.crl")))
                .doesNotContain(revoked.fingerprint());
        assertThat(version("(objectClass=cRLDistributionPoint)")).isLessThan(version("(objectClass=pkdMasterList)"));
    }

    @Test
    void nothingIsSentUntilTheServersCertificateAndThePasswordAreRight() throws IOException {
        byte[] trust = Files.readAllBytes(slapd.certificate());
        Path stranger = folder.resolve("stranger.pem");
        OpenSsl.run(
                        "req",
                        "-x509",
                        "-newkey",
                        "RSA",
                        "-noenc",
                        "-subj",
                        "/CN=Stranger",
                        "-keyout",
                        folder.resolve("key"),
                        "-out",
                        stranger)
                .succeeded();

        directories.put(settings(slapd.url(), Slapd.PASSWORD, Files.readAllBytes(stranger), Edition.COMPLETE));
        assertThat(afterATry().error()).contains("certification path");
        directories.put(settings(slapd.url(), "not the password", trust, Edition.COMPLETE));
        assertThat(afterATry().error()).contains("invalid credentials");
        assertThat(Bureau.objects(slapd)).isEmpty();

        directories.put(settings(slapd.url(), Slapd.PASSWORD, trust, Edition.COMPLETE));

        assertThat(afterATry().error()).isNull();
        assertThat(Bureau.objects(slapd))
                .containsExactlyInAnyOrderElementsOf(Bureau.objects(bureau.ldif(Edition.COMPLETE, "own")))
                .contains(
                        Bureau.fingerprint(bureau.published("crls/classical.crl")),
                        Bureau.fingerprint(bureau.published("crls/post-quantum.crl")));
        assertThat(office.sql()
                        .sql(
                                "select encode(sealed_password, 'escape') from directories union select details from audit_records")
                        .query(String.class)
                        .list())
                .noneMatch(text -> text.contains(Slapd.PASSWORD));
    }

    @Test
    void aNarrowerEditionTakesEntriesOutAndAResendPutsEveryOneAgain() throws IOException {
        directories.put(settings(slapd.url(), Slapd.PASSWORD, null, Edition.COMPLETE));
        afterATry();
        directories.put(settings(slapd.url(), Slapd.PASSWORD, null, Edition.CONFORMANT));
        afterATry();
        long before = version("(objectClass=pkiCA)");

        assertThat(directories.resend(NAME).behind()).isTrue();
        assertThat(afterATry().behind()).isFalse();
        assertThat(version("(objectClass=pkiCA)")).isGreaterThan(before);
        assertThat(Bureau.objects(slapd))
                .containsExactlyInAnyOrderElementsOf(Bureau.objects(bureau.ldif(Edition.CONFORMANT, "own")));
    }

    @Test
    void settingsThatCannotWorkAreRefusedWithTheirField() {
        for (String url :
                List.of("http://127.0.0.1", "ldap://user:secret@127.0.0.1", "ldap://127.0.0.1/dc=int", "ldapi:///")) {
            invalid("url", "ldaps://HOST", () -> directories.put(settings(url, "x", null, null)));
        }
        invalid("trust", "certificate", () -> directories.put(settings(slapd.url(), "x", new byte[3], null)));
        invalid(
                "base",
                "distinguished name",
                () -> directories.put(
                        new Directories.Settings(NAME, slapd.url(), "cn=a", "x", "pkd", null, null, null)));
        refusal(404, "no directory", () -> directories.resend(NAME));
        directories.put(settings(slapd.url(), Slapd.PASSWORD, null, null));
        refusal(
                409,
                "that URL and base",
                () -> directories.put(
                        new Directories.Settings("twin", slapd.url(), "cn=a", "x", null, null, null, null)));
    }
}

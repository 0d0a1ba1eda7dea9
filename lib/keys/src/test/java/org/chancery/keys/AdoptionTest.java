package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.keys.VaultContract.P256;
import static org.chancery.keys.VaultContract.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.testkit.ForeignCsca;
import org.chancery.testkit.OpenSc;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that OpenSSL and OpenSC have left on a token. */
class AdoptionTest {
    private static final Algorithm RSA = Algorithms.named("RSA-PKCS1-3072");

    @TempDir
    static Path tokens;

    static ForeignCsca old;
    static Path classical;

    @TempDir
    Path scratch;

    @BeforeAll
    static void provision() {
        classical = Tokens.provision(tokens).resolve("classical.vault");
        old = ForeignCsca.make(tokens.resolve("old"), "UT", Instant.parse("2027-01-01T00:00:00Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classical.vault", "post-quantum.vault"})
    void aLoneRsaKeyIsFoundWithoutASignatureAndThenSigns(String name) throws IOException {
        var id = new KeyId(old.putCscaKeyOn(tokens.resolve(name)));
        SubjectPublicKeyInfo publicKey = keyOf(old.certificate());
        SubjectPublicKeyInfo other = ThrowAwayKeys.generate(RSA).publicKey();
        Path log = scratch.resolve("log");

        try (Vault vault = VaultFile.read(OpenSc.spy(tokens.resolve(name), scratch.resolve("spied.vault"), log))
                .open()) {
            assertThat(vault.locate(publicKey)).contains(new ForeignKey(id, "Old csca", true, false, false, true));
            assertThat(vault.locate(other)).isEmpty();
            assertRefused(() -> vault.find(id, RSA, other), "does not belong");
            SigningKey key = vault.find(id, RSA, publicKey).orElseThrow();
            assertThat(OpenSc.signatures(log)).isZero();

            Judge.assertSigns(key, scratch);
            assertThat(IntStream.range(0, 63).parallel().mapToObj(_ -> key.sign(new byte[1])))
                    .hasSize(63);
            assertThat(OpenSc.signatures(log)).isEqualTo(64);
        }
    }

    @Test
    void aWrappableKeyIsReportedAndNotRefused() throws IOException {
        var id = new KeyId(old.putSignerKeyOn(classical, "--extractable"));
        try (Vault vault = VaultFile.read(classical).open()) {
            assertThat(vault.locate(keyOf(old.signer())))
                    .contains(new ForeignKey(id, "Old signer", true, true, false, true));
            Judge.assertSigns(
                    vault.find(id, Algorithms.named("RSA-PSS-2048"), keyOf(old.signer()))
                            .orElseThrow(),
                    scratch);
        }
        String copy = old.putSignerKeyOn(classical);
        assertRefused(() -> locate(keyOf(old.signer())), "more than once", id.hex(), copy);
    }

    @Test
    void anEcPairIsFoundByNamedOrExplicitParameters() throws IOException {
        tool("--keypairgen", "--key-type", "EC:prime256v1", "--id", "01", "--label", "Made inside", "--usage-sign");
        tool("--read-object", "--type", "pubkey", "--id", "01", "-o", scratch.resolve("public"));
        var named = SubjectPublicKeyInfo.getInstance(Files.readAllBytes(scratch.resolve("public")));

        assertThat(List.of(named, VerifyingKey.of(named).icaoForm()))
                .doesNotHaveDuplicates()
                .map(AdoptionTest::locate)
                .containsOnly(List.of(new ForeignKey(new KeyId("01"), "Made inside", true, false, true, false)));
    }

    @Test
    void aLoneEcKeyIsKnownByItsCertificateWhichOutlivesIt() throws IOException {
        Path certificate = newEcKey();
        SubjectPublicKeyInfo publicKey = keyOf(certificate);
        write("privkey", scratch.resolve("key.pem"), "--id", "02");
        assertThat(locate(publicKey)).isEmpty();

        write("cert", certificate, "--id", "02");
        try (Vault vault = VaultFile.read(classical).open()) {
            KeyId id = vault.locate(publicKey).orElseThrow().id();
            Judge.assertSigns(vault.find(id, P256, publicKey).orElseThrow(), scratch);
            vault.destroy(id);
            assertThat(vault.find(id, P256, publicKey)).isEmpty();
        }
        tool("--read-object", "--type", "cert", "--id", "02", "-o", scratch.resolve("kept"));
        assertThat(scratch.resolve("kept")).hasSameBinaryContentAs(certificate);
    }

    @Test
    void aKeyWithoutAnIdIsRefusedWithTheRemedy() throws IOException {
        Path certificate = newEcKey();
        write("privkey", scratch.resolve("key.pem"), "--label", "Nameless");
        write("cert", certificate);

        assertRefused(() -> locate(keyOf(certificate)), "'Nameless'", "empty CKA_ID", "--set-id");
    }

    @Test
    void anIdThatKeysShareIsNeitherAdoptedNorDestroyed() throws IOException {
        Path certificate = newEcKey();
        write("privkey", scratch.resolve("key.pem"), "--id", "03");
        write("cert", certificate, "--id", "03");
        tool("--keypairgen", "--key-type", "EC:prime256v1", "--id", "03");

        assertRefused(() -> locate(keyOf(certificate)), "shares its CKA_ID 03", "--set-id");
        try (Vault vault = VaultFile.read(classical).open()) {
            assertRefused(() -> vault.destroy(new KeyId("03")), "More than one key");
        }
    }

    private static List<ForeignKey> locate(SubjectPublicKeyInfo publicKey) {
        try (Vault vault = VaultFile.read(classical).open()) {
            return vault.locate(publicKey).stream().toList();
        }
    }

    /** Leaves the key in {@code key.pem}, and returns its certificate. */
    private Path newEcKey() {
        Path key = scratch.resolve("key.pem");
        Path certificate = scratch.resolve("certificate");
        OpenSsl.run("ecparam", "-genkey", "-name", "prime256v1", "-noout", "-out", key)
                .succeeded();
        OpenSsl.run("x509", "-new", "-key", key, "-subj", "/CN=Old", "-outform", "DER", "-out", certificate)
                .succeeded();
        return certificate;
    }

    private static void write(String type, Path file, Object... options) {
        var words = new ArrayList<Object>(List.of("--write-object", file, "--type", type, "--usage-sign"));
        words.addAll(List.of(options));
        tool(words.toArray());
    }

    private static void tool(Object... words) {
        OpenSc.pkcs11Tool(classical, words).succeeded();
    }

    private static SubjectPublicKeyInfo keyOf(Path certificate) throws IOException {
        return Certificate.getInstance(Files.readAllBytes(certificate)).getSubjectPublicKeyInfo();
    }
}

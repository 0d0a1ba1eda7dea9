package org.chancery.seal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.seal.Parties.BATCH;
import static org.chancery.seal.Parties.NOW;
import static org.chancery.seal.Parties.refused;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.chancery.testkit.GnuPg;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classical keys and messages, against the real program in both directions. */
class GnuPgTest {
    private static GnuPg gpg;
    private static SealKey facility;
    private static String authority;

    @BeforeAll
    static void exchangeKeys() throws IOException {
        gpg = new GnuPg();
        facility = Parties.key(Suite.CLASSICAL);
        gpg.take(facility.certificate().armored());
        authority = gpg.generate("Register of Utopia", "future-default");
    }

    @AfterAll
    static void stop() throws IOException {
        gpg.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-armor", "--armor", "--compress-algo=zip", "--compress-algo=bzip2", "--throw-keyids"})
    void aBatchThatGnuPgSealedOpens(String option) throws IOException {
        byte[] content = new byte[200_000];
        new Random(1).nextBytes(content);
        byte[] message = seal(authority, content, option, "--sig-notation=format@chancery.invalid=hashes");

        try (Unsealer.Opened opened = unsealer(authority).open(new ByteArrayInputStream(message))) {
            assertThat(opened.content().readAllBytes()).isEqualTo(content);
            assertThat(opened.seal().labels()).isEqualTo(Map.of("format", "hashes"));
            assertThat(opened.seal().sender().fingerprint()).isEqualTo(authority);
        }
    }

    @Test
    void gnuPgOpensResultsAndFindsTheirSignatureGood() throws IOException {
        assertThat(openWithGnuPg(authority)).isEqualTo(BATCH);
    }

    @Test
    @Tag("slow")
    void gnuPgsUsualRsaKeyWorksBothWays() throws IOException {
        String rsa = gpg.generate("Register with RSA", "default");

        assertThat(Parties.open(unsealer(rsa), seal(rsa, BATCH))).isEqualTo(BATCH);
        assertThat(openWithGnuPg(rsa)).isEqualTo(BATCH);
    }

    @Test
    void secretKeysMoveBetweenGnuPgAndTheClient() throws IOException {
        SealKey exported = Parties.read(
                gpg.run("--armor", "--export-secret-keys", authority).succeeded(), "");
        assertThat(Parties.open(unsealer(authority), new Parties(exported, facility).seal(BATCH)))
                .isEqualTo(BATCH);

        SealKey.Made made = SealKey.generate(Suite.CLASSICAL, "Made here", NOW, 30, "sesame");
        gpg.take(made.secretKey());
        String fingerprint = made.certificate().fingerprint();
        assertThat(Parties.open(unsealer(fingerprint), seal(fingerprint, BATCH, "--passphrase=sesame")))
                .isEqualTo(BATCH);
    }

    @Test
    void whatIsNotBothSignedAndEncryptedForThisFacilityIsRefused() throws IOException {
        String to = "--recipient=" + facility.certificate().fingerprint();
        String from = "--local-user=" + authority;
        Unsealer unsealer = unsealer(authority);

        refused("not signed", () -> Parties.open(unsealer, gpg.process(BATCH, to, "--encrypt")));
        refused("no encrypted", () -> Parties.open(unsealer, gpg.process(BATCH, from, "--sign")));
        refused("--sig-notation", () -> Parties.open(unsealer, gpg.process(BATCH, from, to, "--sign", "--encrypt")));
        refused("text mode", () -> Parties.open(unsealer, seal(authority, BATCH, "--textmode")));
        refused("weak cipher", () -> Parties.open(unsealer, seal(authority, BATCH, "--cipher-algo=CAST5", allowOld())));
        refused(
                "signature expired",
                () -> Parties.open(
                        new Unsealer(
                                List.of(facility),
                                List.of(SealCertificate.read(gpg.export(authority))),
                                NOW.plus(Duration.ofDays(2))),
                        seal(authority, BATCH, "--default-sig-expire=1d")));
    }

    @Test
    void aMessageThatUnpacksWithoutEndIsRefused() throws IOException {
        byte[] message = seal(authority, new byte[40 << 20], "--compress-algo=zlib");

        assertThat(message.length).isLessThan(100_000);
        refused("unpacks to more", () -> Parties.open(unsealer(authority), message));
    }

    @Test
    void aKeyThatGnuPgRevokedIsRefused() throws IOException {
        String key = gpg.generate("Revoked", "future-default");
        byte[] message = seal(key, BATCH);

        gpg.take(Files.readString(gpg.home().resolve("openpgp-revocs.d/" + key + ".rev"))
                .replace(":-----BEGIN", "-----BEGIN"));

        refused("is revoked", () -> Parties.open(unsealer(key), message));
    }

    /** From 2.3 on, GnuPG itself refuses ciphers of 64 bits unless it is told otherwise. */
    private static String allowOld() {
        String option = "--allow-old-cipher-algos";
        return gpg.run("--dump-options").succeeded().contains(option) ? option : "--no-armor";
    }

    private static byte[] openWithGnuPg(String recipient) throws IOException {
        var message = new ByteArrayOutputStream();
        new Sealer(facility, SealCertificate.read(gpg.export(recipient)), Instant.now())
                .seal(Map.of("results", "1"), out -> out.write(BATCH), message);
        Path status = gpg.home().resolve("status");
        byte[] content = gpg.process(message.toByteArray(), "--status-file", status, "--decrypt");
        assertThat(Files.readString(status))
                .contains("VALIDSIG " + facility.certificate().fingerprint(), "DECRYPTION_OKAY");
        return content;
    }

    private static byte[] seal(String sender, byte[] content, String... options) throws IOException {
        String recipient = facility.certificate().fingerprint();
        Stream<String> usual = Stream.of(
                "--local-user=" + sender,
                "--recipient=" + recipient,
                "--sig-notation=recipient@chancery.invalid=" + recipient,
                "--sign",
                "--encrypt");
        return gpg.process(content, Stream.concat(usual, Arrays.stream(options)).toArray());
    }

    private static Unsealer unsealer(String sender) {
        return new Unsealer(List.of(facility), List.of(SealCertificate.read(gpg.export(sender))), Instant.now());
    }
}

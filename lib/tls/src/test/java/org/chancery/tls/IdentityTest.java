package org.chancery.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.TlsAuthority;
import org.chancery.testkit.TlsAuthority.Holder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityTest {
    @TempDir
    static Path folder;

    static TlsAuthority authority;
    static Holder own;

    @BeforeAll
    static void issue() {
        authority = new TlsAuthority(folder);
        own = authority.server("own");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pkey", "ec"})
    void anEncryptedKeyOpensWithItsPasswordAloneInEitherOfOpenSslsForms(String form) throws IOException {
        Path password = Files.writeString(folder.resolve("password"), "pässword");
        Path key = folder.resolve(form + ".key");
        OpenSsl.run(form, "-in", own.key(), "-aes256", "-passout", "file:" + password, "-out", key)
                .succeeded();

        assertThat(Identity.read(own.certificate(), key, Optional.of("pässword"), Instant.now()))
                .hasToString("CN=own");
        assertThatThrownBy(() -> read(own.certificate(), key)).hasMessageContaining("no password is given");
        assertThatThrownBy(() -> Identity.read(own.certificate(), key, Optional.of("canary"), Instant.now()))
                .hasMessage("The password does not open " + key)
                .hasNoCause();
    }

    @Test
    void oneFileFromAnotherSystemsEditorMayHoldKeyAndChain() throws IOException {
        String all = Files.readString(own.key())
                + Files.readString(own.certificate())
                + Files.readString(authority.certificate());
        Path file = Files.writeString(folder.resolve("all.pem"), "\uFEFF" + all.replace("\n", "\r\n"));

        assertThat(read(file, file).chain()).hasSize(2);
    }

    @Test
    void whatCannotServeIsRefusedWithItsFileAndTheReason() {
        Holder weak = authority.issue("weak", List.of("-newkey", "rsa:1024"));
        Instant now = Instant.now();

        assertThatThrownBy(
                        () -> read(own.certificate(), authority.server("other").key()))
                .hasMessageContainingAll("other.key", "does not belong", "own.pem");
        assertThatThrownBy(() -> read(own.certificate(), weak.key())).hasMessageContaining("does not belong");
        assertThatThrownBy(() -> read(weak.certificate(), weak.key())).hasMessageContaining("RSA of 2048 bits");
        assertThatThrownBy(() -> read(own.key(), own.key())).hasMessageContaining("own.key holds no certificate");
        assertThatThrownBy(() -> read(own.certificate(), own.certificate()))
                .hasMessageContaining("own.pem holds no private key");
        assertThatThrownBy(() -> read(folder.resolve("absent"), own.key()))
                .hasMessageContaining("absent: no such file");
        assertThatThrownBy(() ->
                        Identity.read(own.certificate(), own.key(), Optional.empty(), now.plus(Duration.ofDays(91))))
                .hasMessageContaining("own.pem expired at");
        assertThatThrownBy(() ->
                        Identity.read(own.certificate(), own.key(), Optional.empty(), now.minus(Duration.ofDays(2))))
                .hasMessageContaining("not valid before");
    }

    @Test
    void aDamagedFileIsReadOrRefusedByName() throws IOException {
        var random = new Random(8446);
        byte[] whole =
                (Files.readString(own.certificate()) + Files.readString(own.key())).getBytes(StandardCharsets.US_ASCII);
        Path file = folder.resolve("damaged.pem");
        int refused = 0;
        for (int round = 0; round < 150; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) ('A' + random.nextInt(26));
            Files.write(file, damaged);
            Throwable refusal = catchThrowable(() -> read(file, file));
            if (refusal != null) {
                assertThat(refusal).isInstanceOf(IllegalArgumentException.class).hasMessageContaining("damaged.pem");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static Identity read(Path certificate, Path key) {
        return Identity.read(certificate, key, Optional.empty(), Instant.now());
    }
}

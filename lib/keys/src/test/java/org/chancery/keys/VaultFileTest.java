package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.chancery.keys.VaultContract.assertRefused;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VaultFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void filesAreReadAsEditorsSaveThem(String encoding) throws IOException {
        String pin = Files.readString(Tokens.folder().resolve("classical/pin")).strip();
        Path pinFile = Files.writeString(
                folder.resolve("my pin.txt"), "\uFEFF" + pin + " \r\n\r\n", Charset.forName(encoding));
        Path file = Typed.variant(Tokens.classical(), "type=PKCS11", "pin-file\t=\t\"" + pinFile + "\"");
        Files.writeString(
                file,
                "\uFEFF# Büro\r\n\r\n" + Files.readString(file).replace("\n", " \u00A0\r\n  "),
                Charset.forName(encoding));

        VaultFile read = VaultFile.read(file);

        assertThat(read.kind()).hasToString("pkcs11");
        assertThat(file).hasFileName(read.name() + ".vault");
        read.open().close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                                     | 'type' is missing
            type=hsm                                               | line 1: 'type' must be pkcs11 or software
            type=pkcs11;314159                                     | line 2: expected key = value
            type=pkcs11;pin=314159                                 | line 2: 'pin' is not a key of this type of vault
            type=software;env.A=b                                  | 'env.A' is not a key
            type=pkcs11;type=software                              | line 2: 'type' is given twice
            type=pkcs11;token=t;pin-env=P                          | 'module' is missing
            type=pkcs11;module=m;token=;pin-env=P                  | 'token' has no value
            type=pkcs11;module=m;token=t                           | either 'pin-file' or 'pin-env'
            type=pkcs11;module=m;token=t;pin-env=P;pin-file=p      | either 'pin-file' or 'pin-env'
            type=pkcs11;module=m;token=t;pin-env=P;sessions=0      | 'sessions' must be a number from 1 to 1024
            type=pkcs11;module=m;token=t;pin-env=P;sessions=eight  | 'sessions' must be a number
            type=software;passphrase-env=P                         | 'folder' is missing
            """)
    void aMistakeIsNamedWithItsPlaceAndNeverItsValue(String lines, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("typed.vault"), lines.replace(';', '\n'));

        assertThatExceptionOfType(VaultException.class)
                .isThrownBy(() -> VaultFile.read(file))
                .withMessageContainingAll("typed.vault", message)
                .withMessageNotContaining("314159");
    }

    @Test
    void whatIsNotAVaultFileIsRefused() throws IOException {
        assertRefused(() -> VaultFile.read(folder.resolve("absent.vault")), "no such file");
        assertRefused(() -> VaultFile.read(folder.resolve("hsm.properties")), "NAME.vault");
        assertRefused(() -> VaultFile.read(Files.createDirectory(folder.resolve("folder.vault"))), "directory");
        assertRefused(
                () -> VaultFile.read(Files.write(folder.resolve("binary.vault"), new byte[] {-1, 0, 1})), "not UTF-8");
    }

    @Test
    void aDamagedFileIsReadOrRefusedButNeverCrashes() throws IOException {
        byte[] good = Files.readAllBytes(Tokens.classical());
        Random random = new Random(2);
        for (int round = 0; round < 1000; round++) {
            byte[] damaged = good.clone();
            damaged[random.nextInt(good.length)] = (byte) random.nextInt(160);
            Path file = Files.write(folder.resolve("damaged.vault"), damaged);

            assertThat(catchThrowable(() -> VaultFile.read(file)))
                    .matches(thrown -> thrown == null || thrown instanceof VaultException);
        }
    }

    @Test
    void anAbsentOrEmptyPinNeverReachesTheToken() throws IOException {
        assertRefused(VaultFile.read(Typed.withPin(Tokens.classical(), "\n"))::open, "is empty");
        assertRefused(VaultFile.read(Typed.withPin(Tokens.classical(), "1234\n5678"))::open, "more than one line");
        assertRefused(
                VaultFile.read(Typed.variant(Tokens.classical(), "pin-env = TEST_PIN"))::open, "TEST_PIN is not set");
    }

    @Test
    void aPinMayComeFromTheEnvironment() throws IOException {
        Path file = Typed.variant(Tokens.classical(), "pin-env = TEST_PIN");
        String pin = Files.readString(Tokens.folder().resolve("classical/pin"));

        assertThat(OtherProcess.opening(file)
                        .with("TEST_PIN", pin)
                        .run()
                        .succeeded()
                        .strip())
                .isHexadecimal();
    }
}

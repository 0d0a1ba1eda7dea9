package org.chancery.icao.signing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.signing.Statement.Kind;
import org.chancery.keys.SigningKey;
import org.chancery.testkit.OpenSsl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementTest {
    private static final byte[] CONTENT = "Specimen".getBytes(UTF_8);

    private static Statement signed(SigningKey key, Kind kind) {
        return new Notary(key.publicKey(), key.algorithm())
                .statement(kind, CONTENT)
                .check()
                .sign(key)
                .value();
    }

    private static boolean passes(byte[] file) {
        try {
            return Statement.read(file).verify().isValid();
        } catch (MalformedException e) {
            return false;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ECDSA-P256", "RSA-PSS-2048", "RSA-PKCS1-2048", "ML-DSA-44"})
    void aStatementComesBackWholeAndNoByteOfItCanChange(String algorithm) {
        SigningKey key = Utopia.key(algorithm);
        byte[] file = signed(key, Kind.AUDIT_CHECKPOINT).encoded();

        Statement read = Statement.read(file);
        assertThat(read.verify().isValid()).isTrue();
        assertThat(read.kind()).isEqualTo(Kind.AUDIT_CHECKPOINT);
        assertThat(read.content()).isEqualTo(CONTENT);
        assertThat(read.keyFingerprint()).isEqualTo(Statement.keyFingerprint(key.publicKey()));

        var random = new Random(7);
        for (int i = 0; i < file.length; i++) {
            assertThat(passes(Edits.flipped(file, i, 1 << random.nextInt(Byte.SIZE))))
                    .as("bit in byte %d", i)
                    .isFalse();
            assertThat(passes(Edits.flipped(file, i, random.nextInt(1, 256))))
                    .as("byte %d", i)
                    .isFalse();
            assertThat(passes(Arrays.copyOf(file, i))).as("cut at %d", i).isFalse();
        }
        assertThat(passes(Arrays.copyOf(file, file.length + 1))).isFalse();
    }

    @Test
    void aSignatureForOneKindIsWorthlessForAnother() {
        SigningKey key = Utopia.key("RSA-PSS-2048");
        byte[] signature = SignedData.read(signed(key, Kind.EXCHANGE).encoded())
                .signers()
                .getFirst()
                .signature();
        byte[] checkpoint = signed(key, Kind.AUDIT_CHECKPOINT).encoded();

        assertThat(Statement.read(Edits.replace(checkpoint, Der.octets(signature), 1, 0, -1, 0, -1))
                        .verify()
                        .isValid())
                .isFalse();
    }

    @Test
    void otherSignedDataIsNoStatement() {
        byte[] sod = Utopia.CLASSICAL_DS
                .securityObject(Utopia.files("PPUTO"))
                .signedData()
                .encoded();

        assertThatExceptionOfType(MalformedException.class)
                .isThrownBy(() -> Statement.read(sod))
                .withMessage("Not a signed statement: its content is of type 2.23.136.1.1.1");
    }

    /** The reader takes only what the writer would write, so a change to the writer could void every stored statement. */
    @Test
    void aStatementOfTheFirstReleaseStillVerifies() throws IOException {
        for (String name : new String[] {"classical", "post-quantum"}) {
            try (var stored = StatementTest.class.getResourceAsStream(name + ".statement")) {
                assertThat(passes(Base64.getMimeDecoder().decode(stored.readAllBytes())))
                        .as(name)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ECDSA-P256", "RSA-PSS-2048", "ML-DSA-44"})
    void openSslVerifiesItGivenAnyCertificateForTheKey(String algorithm, @TempDir Path folder) throws IOException {
        Utopia.Party party = Utopia.CLASSICAL.documentSigner(algorithm);
        Path file = Files.write(
                folder.resolve("statement"), signed(party.key(), Kind.EXCHANGE).encoded());
        Path certificate =
                Files.write(folder.resolve("certificate"), party.certificate().encoded());

        assertThat(OpenSsl.run("cms", "-verify", "-noverify", "-inform", "DER", "-in", file, "-certfile", certificate)
                        .succeeded())
                .isEqualTo("Specimen");
    }
}

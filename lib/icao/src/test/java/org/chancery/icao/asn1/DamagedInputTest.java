package org.chancery.icao.asn1;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedInputTest {
    record Sample(ObjectKind kind, byte[] bytes, Function<byte[], byte[]> readAndEncode) {
        @Override
        public String toString() {
            return kind.toString();
        }
    }

    static List<Sample> samples() {
        return List.of(
                new Sample(
                        ObjectKind.CERTIFICATE,
                        CLASSICAL.certificate().encoded(),
                        file -> Certificate.read(file).encoded()),
                new Sample(
                        ObjectKind.REQUEST,
                        CLASSICAL
                                .sign(CLASSICAL
                                        .subject()
                                        .request(CLASSICAL.key().algorithm()))
                                .encoded(),
                        file -> CertificateRequest.read(file).encoded()),
                new Sample(
                        ObjectKind.CRL,
                        CLASSICAL.crl(CLASSICAL_DS.certificate()).encoded(),
                        file -> Crl.read(file).encoded()),
                new Sample(
                        ObjectKind.MASTER_LIST,
                        CLASSICAL
                                .listSigner("RSA-PSS-2048")
                                .masterList(CLASSICAL, List.of(CLASSICAL.certificate()))
                                .encoded(),
                        file -> MasterList.read(file).encoded()),
                new Sample(
                        ObjectKind.SECURITY_OBJECT,
                        CLASSICAL_DS.securityObject(Utopia.files("PPUTO")).encoded(),
                        file -> SecurityObject.read(file).encoded()));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachReaderTakesItsOwnKindInAnyFormAndNoOther(Sample sample) {
        String pem = "0: an export\r\n" + Pem.encode("OBJECT", sample.bytes()).replace("\n", "\r\n");

        assertThat(ObjectKind.of(sample.bytes())).contains(sample.kind());
        assertThat(sample.readAndEncode().apply(pem.getBytes(US_ASCII))).isEqualTo(sample.bytes());
        assertThat(samples())
                .filteredOn(other -> other.kind() != sample.kind())
                .allSatisfy(other -> assertThatExceptionOfType(MalformedException.class)
                        .isThrownBy(() -> sample.readAndEncode().apply(other.bytes())));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aCutFileIsMalformed(Sample sample) {
        for (int length = 0; length < sample.bytes().length; length += 7) {
            byte[] cut = Arrays.copyOf(sample.bytes(), length);
            assertThatExceptionOfType(MalformedException.class)
                    .isThrownBy(() -> sample.readAndEncode().apply(cut));
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void damageIsEitherLintedOrCalledMalformed(Sample sample) {
        var random = new Random(3);
        for (int i = 0; i < 800; i++) {
            int mask = random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt(256);
            byte[] damaged = Edits.flipped(sample.bytes(), random.nextInt(sample.bytes().length), mask);
            Throwable thrown = catchThrowable(() -> FileLint.of(damaged));
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(MalformedException.class);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', it is empty",
        "30847fffffff00, claims more bytes than there are",
        "3089ffffffffffffffffff, claims more bytes than there are",
        "30800500, is cut short",
        "3f8080, is cut short",
        "30000000, 2 bytes follow its end",
        "0500, has tag 05 where 30 belongs"
    })
    void theMessageNamesTheFault(String hex, String message) {
        assertThatExceptionOfType(MalformedException.class)
                .isThrownBy(() -> Certificate.read(Edits.hex(hex)))
                .withMessageStartingWith("Not a certificate: ")
                .withMessageContaining(message);
    }

    @Test
    void absurdNestingIsRefusedWhereverItStands() {
        byte[] definite = Stream.iterate(Der.sequence(), inner -> Der.sequence(inner))
                .skip(10_000)
                .findFirst()
                .orElseThrow();
        byte[] root = CLASSICAL.certificate().encoded();

        assertThatExceptionOfType(MalformedException.class)
                .isThrownBy(() -> Crl.read(Edits.hex("3080".repeat(100_000))))
                .withMessageContaining("nested more than 40 levels");
        assertThatExceptionOfType(MalformedException.class)
                .isThrownBy(() -> Certificate.read(Edits.replace(root, definite, 0, 6, 0, 1)));
        assertThat(FileLint.of(Edits.with(root, Extension.cRLDistributionPoints, false, definite))
                        .findings())
                .anyMatch(finding -> finding.rule().equals("distribution-points.url"));
    }

    @Test
    void brokenPemIsNamedAsSuch() {
        String pem = Pem.encode("CERTIFICATE", CLASSICAL.certificate().encoded());

        assertThat(List.of(pem + pem, pem.substring(0, 200), pem.replaceFirst("\nM", "\n!")))
                .map(text -> catchThrowable(() -> Certificate.read(text.getBytes(US_ASCII)))
                        .getMessage())
                .containsExactly(
                        "Not a certificate: the file holds 2 PEM blocks where one was expected",
                        "Not a certificate: PEM block 1 has no END line",
                        "Not a certificate: PEM block 1 is not base64");
    }
}

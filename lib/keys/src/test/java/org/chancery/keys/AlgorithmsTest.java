package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.chancery.testkit.OpenSsl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlgorithmsTest {
    @TempDir
    Path folder;

    @Test
    void namesAreFoundInAnyLetterCase() {
        assertThat(Algorithms.named("ecdsa-BRAINPOOLp256R1")).hasToString("ECDSA-brainpoolP256r1");
    }

    @Test
    void anUnknownNameIsAnsweredWithTheKnownOnes() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Algorithms.named("Dilithium2"))
                .withMessageContainingAll("Dilithium2", "ML-DSA-44", "RSA-PSS-3072");
    }

    @ParameterizedTest
    @CsvSource({"lms, stateful", "HSS/LMS, stateful", "MLDSA65-Ed25519-SHA512, EdDSA"})
    void whatIsOnlyVerifiedIsRefusedWithTheReason(String name, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Algorithms.named(name))
                .withMessageContainingAll("does not sign", reason);
    }

    @Test
    void dataGroupsAreHashedWithSha2WhateverCmsTakes() {
        assertThat(Algorithms.all()).allMatch(algorithm -> algorithm.digest().admitted());
        assertThat(Algorithms.named("SLH-DSA-SHAKE-128s").cmsDigest()).isEqualTo(Digest.SHAKE128);
        assertThat(Digest.named("SHAKE256")).isEmpty();
    }

    @Test
    void noPostQuantumAlgorithmClaimsToConformToIcao() {
        assertThat(Algorithms.all())
                .filteredOn(Algorithm::postQuantum)
                .extracting(Algorithm::standing)
                .isNotEmpty()
                .doesNotContain(Standing.ICAO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ML-DSA-65             | ML-DSA-65
            RSA-PSS-2048          | rsa:2048 -sha256 -sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:digest
            RSA-PKCS1-2048        | rsa:2048 -sha256
            ECDSA-P521            | ec -sha512 -pkeyopt group:P-521 -pkeyopt encoding:explicit
            ECDSA-brainpoolP384r1 | ec -sha384 -pkeyopt group:brainpoolP384r1 -pkeyopt encoding:explicit
            """)
    void identifiersAreByteForByteThoseOfOpenSsl(String name, String options) throws IOException {
        Algorithm algorithm = Algorithms.named(name);
        Certificate theirs = certificateByOpenSsl(options);

        assertThat(algorithm.signatureIdentifier().getEncoded())
                .isEqualTo(theirs.getSignatureAlgorithm().getEncoded());
        assertThat(ThrowAwayKeys.generate(algorithm).publicKey().getAlgorithm().getEncoded())
                .isEqualTo(theirs.getSubjectPublicKeyInfo().getAlgorithm().getEncoded());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [RSA-PSS-2048, RSA-PKCS1-2048] | rsa:2048
            [RSA-PSS-2048]                 | rsa-pss -pkeyopt bits:2048
            []                             | rsa-pss -pkeyopt bits:2048 -pkeyopt rsa_pss_keygen_md:sha512 -sha512
            []                             | rsa:1024
            [ECDSA-P256]                   | ec -pkeyopt group:P-256
            [ECDSA-P256]                   | ec -pkeyopt group:P-256 -pkeyopt encoding:explicit
            []                             | ec -pkeyopt group:secp256k1 -pkeyopt encoding:explicit
            [ML-DSA-87]                    | ML-DSA-87
            []                             | ed25519
            """)
    void aForeignKeyIsMatchedToTheEntriesThatCanSignWithIt(String entries, String options) throws IOException {
        assertThat(Algorithms.forKey(certificateByOpenSsl(options).getSubjectPublicKeyInfo()))
                .hasToString(entries);
    }

    @Test
    void aKnownCurveWithAnotherGeneratorIsNotThatCurve() {
        SubjectPublicKeyInfo key =
                ThrowAwayKeys.generate(Algorithms.named("ECDSA-P256")).publicKey();
        X9ECParameters real = X9ECParameters.getInstance(key.getAlgorithm().getParameters());
        X9ECParameters forged = new X9ECParameters(
                real.getCurve(), new X9ECPoint(real.getG().twice(), false), real.getN(), real.getH());
        AlgorithmIdentifier type = new AlgorithmIdentifier(key.getAlgorithm().getAlgorithm(), forged);

        assertThat(Algorithms.forKey(new SubjectPublicKeyInfo(type, key.getPublicKeyData())))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ML-DSA-44", "RSA-PSS-2048", "ECDSA-brainpoolP256r1"})
    void aDamagedKeyFitsNothing(String name) {
        SubjectPublicKeyInfo key =
                ThrowAwayKeys.generate(Algorithms.named(name)).publicKey();
        byte[] cut = Arrays.copyOf(key.getPublicKeyData().getOctets(), 40);
        AlgorithmIdentifier bare = new AlgorithmIdentifier(key.getAlgorithm().getAlgorithm(), DERNull.INSTANCE);

        assertThat(Algorithms.forKey(new SubjectPublicKeyInfo(key.getAlgorithm(), cut)))
                .isEmpty();
        assertThat(Algorithms.forKey(new SubjectPublicKeyInfo(bare, new byte[0])))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ML-DSA-44", "RSA-PSS-2048", "RSA-PKCS1-2048", "ECDSA-P521", "ECDSA-brainpoolP256r1"})
    void aThrowAwayKeySignsForReal(String name) throws IOException {
        Judge.assertSigns(ThrowAwayKeys.generate(Algorithms.named(name)), folder);
    }

    private Certificate certificateByOpenSsl(String keyOptions) throws IOException {
        Path certificate = folder.resolve("certificate");
        List<Object> command = new ArrayList<>(List.of("req", "-x509", "-subj", "/C=UT", "-noenc", "-outform", "DER"));
        command.addAll(List.of("-keyout", folder.resolve("key"), "-out", certificate, "-newkey"));
        command.addAll(List.of(keyOptions.split(" ")));
        OpenSsl.run(command.toArray()).succeeded();
        return Certificate.getInstance(Files.readAllBytes(certificate));
    }
}

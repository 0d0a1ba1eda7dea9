package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.testkit.OpenSsl;

/** Has OpenSSL verify a signature, going by the algorithm's name alone, or else Bouncy Castle's provider. */
public final class Judge {
    private static final BouncyCastleProvider PROVIDER = new BouncyCastleProvider();

    private Judge() {}

    public static void assertSigns(SigningKey key, Path scratch) throws IOException {
        byte[] message = KeyId.random().bytes();
        assertVerifies(key, message, key.sign(message), scratch);
    }

    public static void assertVerifies(SigningKey key, byte[] message, byte[] signature, Path scratch)
            throws IOException {
        Algorithm algorithm = key.algorithm();
        if (algorithm.composite() || algorithm.standing() == Standing.EXPERIMENTAL) {
            assertThat(providerAccepts(key, message, signature)).isTrue();
        } else {
            assertOpenSslAccepts(key, message, signature, scratch);
        }
        assertThat(VerifyingKey.of(key.publicKey()).verify(algorithm.signatureIdentifier(), message, signature))
                .isEqualTo(new Verdict.Valid(List.of()));
        assertThat(signature.length).isLessThanOrEqualTo(algorithm.signatureLength());
        assertThat(Algorithms.forKey(key.publicKey())).contains(algorithm);
    }

    /** The provider has its own code for the composites' construction, and for reading their keys and Falcon's. */
    private static boolean providerAccepts(SigningKey key, byte[] message, byte[] signature) throws IOException {
        try {

            String oid = key.algorithm().signatureIdentifier().getAlgorithm().getId();
            var verifier = Signature.getInstance(key.algorithm().name(), PROVIDER);
            verifier.initVerify(KeyFactory.getInstance(oid, PROVIDER)
                    .generatePublic(new X509EncodedKeySpec(key.publicKey().getEncoded())));
            verifier.update(message);
            return verifier.verify(signature);
        } catch (GeneralSecurityException e) {
            throw new AssertionError(e);
        }
    }

    private static void assertOpenSslAccepts(SigningKey key, byte[] message, byte[] signature, Path scratch)
            throws IOException {
        Algorithm algorithm = key.algorithm();
        List<Object> command = new ArrayList<>(List.of("pkeyutl", "-verify", "-rawin", "-pubin", "-keyform", "DER"));
        command.addAll(List.of(
                "-inkey", Files.write(scratch.resolve("key"), key.publicKey().getEncoded())));
        command.addAll(List.of("-in", Files.write(scratch.resolve("message"), message)));
        command.addAll(List.of("-sigfile", Files.write(scratch.resolve("signature"), signature)));
        if (!algorithm.postQuantum()) {
            command.addAll(List.of("-digest", algorithm.digest()));
        }
        if (algorithm.name().startsWith("RSA-PSS")) {
            command.addAll(List.of("-pkeyopt", "rsa_padding_mode:pss", "-pkeyopt", "rsa_pss_saltlen:digest"));
        }
        assertThat(OpenSsl.run(command.toArray()).succeeded()).contains("Signature Verified Successfully");
    }
}

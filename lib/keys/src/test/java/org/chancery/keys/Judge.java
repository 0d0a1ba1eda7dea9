package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.chancery.testkit.OpenSsl;

/** Has OpenSSL verify a signature, going by the algorithm's name alone. */
public final class Judge {
    private Judge() {}

    public static void assertSigns(SigningKey key, Path scratch) throws IOException {
        byte[] message = KeyId.random().bytes();
        assertVerifies(key, message, key.sign(message), scratch);
    }

    public static void assertVerifies(SigningKey key, byte[] message, byte[] signature, Path scratch)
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
        assertThat(signature.length).isLessThanOrEqualTo(algorithm.signatureLength());
        assertThat(Algorithms.forKey(key.publicKey())).contains(algorithm);
    }
}

package org.chancery.keys;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.chancery.testkit.Command;

/**
 * A JVM of its own that opens each vault in turn, signs with the key {@link #KEY}, which it makes if need be, and prints
 * the signature or the refusal. It ends with the vaults still open.
 */
final class OtherProcess {
    static final KeyId KEY = new KeyId("0123");
    static final byte[] MESSAGE = {42};

    private OtherProcess() {}

    static Command opening(Path... vaultFiles) {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                OtherProcess.class.getName());
        return Command.of(Stream.concat(java, Arrays.stream(vaultFiles)).toArray());
    }

    static Algorithm algorithmFor(Vault vault) {
        return vault.supports(Algorithms.named("ML-DSA-44")) ? Algorithms.named("ML-DSA-44") : VaultContract.P256;
    }

    static void main(String[] vaultFiles) {
        for (String file : vaultFiles) {
            try {
                Vault vault = VaultFile.read(Path.of(file)).open();
                Algorithm algorithm = algorithmFor(vault);
                SigningKey key = vault.find(KEY, algorithm).orElseGet(() -> vault.generate(KEY, "Test", algorithm));
                System.out.println(HexFormat.of().formatHex(key.sign(MESSAGE)));
            } catch (VaultException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}

package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.chancery.testkit.OpenSsl;
import org.junit.jupiter.api.Test;

class SoftwareVaultTest extends VaultContract {
    private Path home;

    @Override
    VaultFile vaultFile(Path folder) {
        home = folder.resolve("new folder");
        return VaultFile.createSoftware(home.resolve("test.vault"));
    }

    @Override
    boolean shouldSupport(Algorithm algorithm) {
        return true;
    }

    /** Sets that sign for seconds in Java are signed on the token only, and verified here. */
    @Override
    List<Algorithm> costlyAlgorithms() {
        return super.costlyAlgorithms().stream()
                .filter(algorithm -> !algorithm.name().matches("SLH.*(192|256)s"))
                .toList();
    }

    @Test
    void onlyTheOwnerCanReadItsFiles() throws IOException {
        KeyId id = KeyId.random();
        vault.generate(id, "Test", P256);

        for (Path part : new Path[] {home.resolve("test.passphrase"), home.resolve("test.keys/master"), fileOf(id)}) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(part)))
                    .isEqualTo("rw-------");
        }
        assertThat(home.resolve("test.keys")).isDirectoryNotContaining("glob:**.draft");
    }

    @Test
    void aNewVaultNeverReplacesAnOldOne() {
        assertRefused(() -> VaultFile.createSoftware(home.resolve("test.vault")), "already exists");
    }

    @Test
    void aWrongPassphraseIsNamedAsSuch() throws IOException {
        assertRefused(typed(home.resolve("test.keys"))::open, "Wrong passphrase", "typed.passphrase");
    }

    @Test
    void aDamagedMasterFileIsNotTakenForAWrongPassphrase() throws IOException {
        byte[] master = Files.readAllBytes(home.resolve("test.keys/master"));
        Path folder = Files.createDirectory(scratch.resolve("keys"));
        for (int i = 0; i < master.length; i++) {
            byte[] flipped = master.clone();
            flipped[i] ^= 1;
            for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(master, i)}) {
                Files.write(folder.resolve("master"), damaged);
                assertRefused(typed(folder)::open, "damaged");
            }
        }
    }

    @Test
    void oneKeysFileCannotStandInForAnother() throws IOException {
        KeyId real = KeyId.random();
        KeyId other = KeyId.random();
        vault.generate(real, "Test", P256);
        Files.copy(fileOf(real), fileOf(other));

        assertRefused(() -> vault.find(other, P256), "belongs to another key");
    }

    @Test
    void onlyAnEmptyFolderBecomesANewVault() throws IOException {
        Path folder = scratch.resolve("keys");
        assertRefused(typed(folder)::open, "does not exist");
        assertRefused(typed(scratch)::open, "is not a software vault");

        try (Vault fresh = typed(Files.createDirectory(folder)).open()) {
            assertThat(fresh.find(KeyId.random(), P256)).isEmpty();
            Files.delete(folder.resolve("master"));
            assertRefused(() -> fresh.find(KeyId.random(), P256), "gone");
        }
    }

    @Test
    void theDocumentedFormatIsEnoughToRecoverAKey() throws Exception {
        KeyId id = KeyId.random();
        SigningKey key = vault.generate(id, "Test", Algorithms.named("ML-DSA-44"));
        byte[] master = Files.readAllBytes(home.resolve("test.keys/master"));
        String derived = OpenSsl.run(
                        "kdf",
                        "-keylen",
                        32,
                        "-kdfopt",
                        "pass:"
                                + Files.readString(home.resolve("test.passphrase"))
                                        .strip(),
                        "-kdfopt",
                        "hexsalt:" + HexFormat.of().formatHex(master, 16, 32),
                        "-kdfopt",
                        "iter:3",
                        "-kdfopt",
                        "memcost:65536",
                        "-kdfopt",
                        "lanes:4",
                        "ARGON2ID")
                .succeeded();

        byte[] masterKey = unseal(
                HexFormat.ofDelimiter(":").parseHex(derived.strip()),
                Arrays.copyOfRange(master, 32, 93),
                Arrays.copyOf(master, 32));
        ASN1Sequence stored = ASN1Sequence.getInstance(unseal(masterKey, Files.readAllBytes(fileOf(id)), id.bytes()));
        Path pkcs8 = Files.write(
                scratch.resolve("private"),
                ASN1OctetString.getInstance(stored.getObjectAt(2)).getOctets());
        OpenSsl.run("pkey", "-in", pkcs8, "-pubout", "-outform", "DER", "-out", scratch.resolve("public"))
                .succeeded();

        assertThat(scratch.resolve("public")).hasBinaryContent(key.publicKey().getEncoded());
    }

    private static byte[] unseal(byte[] key, byte[] sealed, byte[] context) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, "AES"), new GCMParameterSpec(128, sealed, 1, 12));
        cipher.updateAAD(context);
        return cipher.doFinal(sealed, 13, sealed.length - 13);
    }

    private Path fileOf(KeyId id) {
        return home.resolve("test.keys/" + id + ".key");
    }

    private VaultFile typed(Path folder) throws IOException {
        Files.writeString(scratch.resolve("typed.passphrase"), "correct horse\n");
        return VaultFile.read(Files.writeString(
                scratch.resolve("typed.vault"), "type=software\npassphrase-file=typed.passphrase\nfolder=" + folder));
    }
}

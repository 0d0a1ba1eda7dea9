package org.chancery.keys.internal.software;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.chancery.keys.Digest;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.Argon2id;
import org.chancery.keys.internal.Sealed;
import org.chancery.keys.internal.files.PrivateFiles;
import org.chancery.keys.internal.files.Secret;

/** The file that holds a software vault's master key under its passphrase. docs/vaults.md gives the format. */
final class MasterKey {
    private static final String FILE = "master";
    private static final byte[] MAGIC = "Chancery vault 1".getBytes(StandardCharsets.US_ASCII);
    private static final int SALT_LENGTH = 16;
    private static final int HEADER_LENGTH = MAGIC.length + SALT_LENGTH;

    private MasterKey() {}

    /** An empty folder becomes a new vault. */
    static AesGcm unlock(Path folder, Secret passphrase) throws IOException {
        Path file = folder.resolve(FILE);
        if (isEmpty(folder)) {
            try {
                return create(file, passphrase);
            } catch (FileAlreadyExistsException lostTheRace) {
                return read(file, passphrase);
            }
        }
        if (!isIn(folder)) {
            throw new VaultException(
                    folder + " is not a software vault: it is not empty, and has no file '" + FILE + "'");
        }
        return read(file, passphrase);
    }

    static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(FILE));
    }

    static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .allMatch(name -> name.startsWith(".") || name.equals("lost+found"));
        }
    }

    private static AesGcm create(Path file, Secret passphrase) throws IOException {
        byte[] key = Sealed.random(Sealed.KEY_LENGTH);
        byte[] header = join(MAGIC, Sealed.random(SALT_LENGTH));
        byte[] body = join(header, wrappingKey(passphrase, header).seal(key, header));
        PrivateFiles.create(file, join(body, Digest.SHA_256.hash(body)));
        return new AesGcm(key);
    }

    private static AesGcm read(Path file, Secret passphrase) throws IOException {
        byte[] content = Files.readAllBytes(file);
        byte[] body = Arrays.copyOf(content, Math.max(HEADER_LENGTH, content.length - Digest.SHA_256.length()));
        // The checksum is no protection: it tells a damaged file from a wrong passphrase.
        if (!Arrays.equals(content, join(body, Digest.SHA_256.hash(body)))
                || !Arrays.equals(Arrays.copyOf(body, MAGIC.length), MAGIC)) {
            throw new VaultException(file + " is damaged, or was written by a later version of Chancery");
        }
        byte[] header = Arrays.copyOf(body, HEADER_LENGTH);
        AesGcm wrappingKey = wrappingKey(passphrase, header);
        try {
            return new AesGcm(wrappingKey.open(Arrays.copyOfRange(body, HEADER_LENGTH, body.length), header));
        } catch (VaultException e) {
            throw new VaultException(
                    "Wrong passphrase for the software vault " + file.getParent() + " (read from " + passphrase + ")",
                    e);
        }
    }

    private static AesGcm wrappingKey(Secret passphrase, byte[] header) {
        return new AesGcm(Argon2id.derive(passphrase.read(), Arrays.copyOfRange(header, MAGIC.length, HEADER_LENGTH)));
    }

    private static byte[] join(byte[] first, byte[] second) {
        return org.bouncycastle.util.Arrays.concatenate(first, second);
    }
}

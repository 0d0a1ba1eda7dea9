package org.chancery.keys.internal.software;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Digest;
import org.chancery.keys.ForeignKey;
import org.chancery.keys.KeyId;
import org.chancery.keys.SealingKey;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.Refusals;
import org.chancery.keys.internal.Sealed;
import org.chancery.keys.internal.files.PrivateFiles;
import org.chancery.keys.internal.files.Secret;
import org.chancery.keys.internal.scheme.SingleScheme;
import org.chancery.keys.verification.VerifyingKey;
import org.jspecify.annotations.Nullable;

/** A folder with one encrypted file for each key. Several processes may use it at once. */
public final class SoftwareVault implements Vault {
    private static final int LONGEST_FILE_STEM = 128;

    private final Path folder;
    private volatile @Nullable AesGcm masterKey;

    private SoftwareVault(Path folder, AesGcm masterKey) {
        this.folder = folder;
        this.masterKey = masterKey;
    }

    public static Vault open(Path folder, Secret passphrase) {
        if (!Files.isDirectory(folder)) {
            throw new VaultException(
                    "The software vault's folder " + folder + " does not exist. To start a new vault, make it, empty");
        }
        try {
            return new SoftwareVault(folder, MasterKey.unlock(folder, passphrase));
        } catch (IOException e) {
            throw PrivateFiles.failure("open the software vault", folder, e);
        } finally {
            passphrase.forget();
        }
    }

    /** Whether opening the folder would make a new vault of it. */
    public static boolean isBlank(Path folder) {
        try {
            return Files.isDirectory(folder) && MasterKey.isEmpty(folder);
        } catch (IOException e) {
            throw PrivateFiles.failure("open the software vault", folder, e);
        }
    }

    @Override
    public boolean supports(Algorithm algorithm) {
        return true;
    }

    @Override
    public SigningKey generate(KeyId id, String label, Algorithm algorithm) {
        store(id, StoredKey.generate(label, algorithm));
        // Read back, so that no key is ever used that a restart could not load.
        return find(id, algorithm).orElseThrow(() -> Refusals.gone(this, id));
    }

    @Override
    public SigningKey generateWrappable(KeyId id, String label, Algorithm algorithm) {
        return generate(id, label, algorithm);
    }

    @Override
    public SigningKey generateFleeting(KeyId id, Algorithm algorithm) {
        requireOpen();
        return new SoftwareKey(algorithm, SingleScheme.of(algorithm).generate());
    }

    @Override
    public Optional<SigningKey> find(KeyId id, Algorithm algorithm) {
        return load(id).filter(stored -> !stored.sealing())
                .map(stored -> stored.as(algorithm).orElseThrow(() -> Refusals.otherKind(this, id, algorithm)))
                .map(key -> new Signing(id, key));
    }

    @Override
    public Optional<SigningKey> find(KeyId id, Algorithm algorithm, SubjectPublicKeyInfo publicKey) {
        Optional<SigningKey> key = find(id, algorithm);
        if (key.isPresent() && !VerifyingKey.of(key.get().publicKey()).equals(VerifyingKey.of(publicKey))) {
            throw Refusals.otherKey(this, id);
        }
        return key;
    }

    /** A key file is encrypted but can be copied, which is what a token calls sensitive and extractable. */
    @Override
    public Optional<ForeignKey> locate(SubjectPublicKeyInfo publicKey) {
        VerifyingKey wanted = VerifyingKey.of(publicKey);
        Refusals.requireSingle(wanted);
        return ids().stream()
                .flatMap(id -> load(id)
                        .filter(stored -> !stored.sealing())
                        .filter(stored -> wanted.equals(VerifyingKey.of(stored.publicKey())))
                        .map(stored -> new ForeignKey(id, stored.label(), true, true, true, true))
                        .stream())
                .findFirst();
    }

    @Override
    public SealingKey generateSealingKey(KeyId id, String label) {
        store(id, new StoredKey(StoredKey.SEALING, label, Sealed.random(Sealed.KEY_LENGTH)));
        return findSealingKey(id).orElseThrow(() -> Refusals.gone(this, id));
    }

    @Override
    public Optional<SealingKey> findSealingKey(KeyId id) {
        return load(id).filter(StoredKey::sealing).map(stored -> new Sealing(id, new AesGcm(stored.material())));
    }

    @Override
    public SealingKey generateFleetingSealingKey(KeyId id) {
        requireOpen();
        return new AesGcm(Sealed.random(Sealed.KEY_LENGTH));
    }

    @Override
    public boolean protects(KeyId id) {
        return false;
    }

    @Override
    public void destroy(KeyId id) {
        Path file = fileOf(id);
        requireFolder();
        try {
            PrivateFiles.delete(file);
        } catch (IOException e) {
            throw PrivateFiles.failure("destroy the key", file, e);
        }
    }

    @Override
    public void close() {
        masterKey = null;
    }

    @Override
    public String toString() {
        return "the software vault " + folder;
    }

    private void store(KeyId id, StoredKey key) {
        Path file = fileOf(id);
        try {
            PrivateFiles.create(file, masterKey().seal(key.encoded(), id.bytes()));
        } catch (FileAlreadyExistsException e) {
            throw Refusals.idInUse(this, id);
        } catch (IOException e) {
            throw PrivateFiles.failure("store the key", file, e);
        }
    }

    private Optional<StoredKey> load(KeyId id) {
        Path file = fileOf(id);
        try {
            return Optional.of(StoredKey.parse(masterKey().open(Files.readAllBytes(file), id.bytes())));
        } catch (NoSuchFileException e) {
            requireFolder();
            return Optional.empty();
        } catch (IOException e) {
            throw PrivateFiles.failure("read the key", file, e);
        } catch (VaultException e) {
            throw new VaultException(file + " is damaged, or belongs to another key or vault", e);
        }
    }

    /** Without those that are too long to stand in a file's name. */
    private List<KeyId> ids() {
        requireOpen();
        requireFolder();
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("([0-9a-f]{2})+\\.key"))
                    .map(name -> new KeyId(name.substring(0, name.indexOf('.'))))
                    .toList();
        } catch (IOException e) {
            throw PrivateFiles.failure("list the keys in", folder, e);
        }
    }

    /** A lost volume must not pass for a key that was never made, or for one that has been destroyed. */
    private void requireFolder() {
        if (!MasterKey.isIn(folder)) {
            throw new VaultException("Cannot use " + this + ": its files are gone");
        }
    }

    private void requireOpen() {
        masterKey();
    }

    private AesGcm masterKey() {
        AesGcm key = masterKey;
        if (key == null) {
            throw Refusals.closed(this);
        }
        return key;
    }

    private Path fileOf(KeyId id) {
        requireOpen();
        String stem = id.hex().length() <= LONGEST_FILE_STEM
                ? id.hex()
                : "sha256-" + HexFormat.of().formatHex(Digest.SHA_256.hash(id.bytes()));
        return folder.resolve(stem + ".key");
    }

    /** As on a token, a key stops working once it is destroyed or its vault is closed. */
    private void requirePresent(KeyId id) {
        if (!Files.exists(fileOf(id))) {
            throw Refusals.gone(this, id);
        }
    }

    private final class Signing implements SigningKey {
        private final KeyId id;
        private final SigningKey key;

        Signing(KeyId id, SigningKey key) {
            this.id = id;
            this.key = key;
        }

        @Override
        public Algorithm algorithm() {
            return key.algorithm();
        }

        @Override
        public SubjectPublicKeyInfo publicKey() {
            return key.publicKey();
        }

        @Override
        public byte[] sign(byte[] message) {
            requirePresent(id);
            return key.sign(message);
        }
    }

    private final class Sealing implements SealingKey {
        private final KeyId id;
        private final SealingKey key;

        Sealing(KeyId id, SealingKey key) {
            this.id = id;
            this.key = key;
        }

        @Override
        public byte[] seal(byte[] secret, byte[] context) {
            requirePresent(id);
            return key.seal(secret, context);
        }

        @Override
        public byte[] open(byte[] sealed, byte[] context) {
            requirePresent(id);
            return key.open(sealed, context);
        }
    }
}

package org.chancery.seal;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.bcpg.CompressionAlgorithmTags;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.bcpg.KeyIdentifier;
import org.bouncycastle.bcpg.S2K;
import org.bouncycastle.bcpg.SignatureSubpacketTags;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.bcpg.sig.Features;
import org.bouncycastle.bcpg.sig.KeyFlags;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPKeyPair;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.bouncycastle.openpgp.api.SignatureParameters;
import org.bouncycastle.openpgp.api.bc.BcOpenPGPApi;
import org.jspecify.annotations.Nullable;

/** A secret OpenPGP key, unlocked, that signs and decrypts. For one thread. */
public final class SealKey {
    private static final int LONGEST_VALIDITY_DAYS = 3660;

    private final SealCertificate certificate;
    private final List<PGPKeyPair> pairs;

    private SealKey(SealCertificate certificate, List<PGPKeyPair> pairs) {
        this.certificate = certificate;
        this.pairs = pairs;
    }

    /** The two files of a new key, armored. */
    public record Made(String secretKey, SealCertificate certificate) {
        @Override
        public String toString() {
            return certificate.fingerprint();
        }
    }

    /** Without a passphrase, whoever keeps the secret key's text must protect it. */
    public static Made generate(Suite suite, String name, Instant now, int validDays, @Nullable String passphrase) {
        if (name.isBlank() || name.length() > 200 || name.chars().anyMatch(Character::isISOControl)) {
            throw new SealException("A key's name is one line of 1 to 200 characters.");
        }
        if (validDays < 1 || validDays > LONGEST_VALIDITY_DAYS) {
            throw new SealException("A key is valid for 1 to " + LONGEST_VALIDITY_DAYS + " days.");
        }
        boolean postQuantum = suite == Suite.POST_QUANTUM;
        SignatureParameters.Callback terms = terms(postQuantum, Duration.ofDays(validDays));
        try {
            // GnuPG reads neither version 6 nor a secret key that is locked with AEAD.
            OpenPGPKey key = new BcOpenPGPApi(Pgp.BC)
                    .generateKey(postQuantum ? 6 : 4, Date.from(now.truncatedTo(ChronoUnit.SECONDS)), postQuantum)
                    .withPrimaryKey(
                            keys -> postQuantum
                                    ? keys.generateMLDSA65Ed25519KeyPair()
                                    : keys.generateLegacyEd25519KeyPair(),
                            terms)
                    .addUserId(name, terms)
                    .addEncryptionSubkey(keys ->
                            postQuantum ? keys.generateMLKEM768X25519KeyPair() : keys.generateLegacyX25519KeyPair())
                    .build(passphrase == null ? null : passphrase.toCharArray());
            return new Made(Pgp.armor(key), new SealCertificate(key.toCertificate()));
        } catch (PGPException e) {
            throw new IllegalStateException("An OpenPGP key could not be made", e);
        }
    }

    /** Armored or binary, also as GnuPG exports it. The passphrase is asked for only if the key is locked. */
    public static SealKey read(byte[] file, Supplier<String> passphrase) {
        if (!(Pgp.readKey(file) instanceof OpenPGPKey key)) {
            throw new SealException("This is a certificate, where the secret key is needed.");
        }
        // GnuPG exports a stub for a part that it keeps elsewhere.
        List<OpenPGPKey.OpenPGPSecretKey> parts = key.getSecretKeys().values().stream()
                .filter(part -> !part.getPGPSecretKey().isPrivateKeyEmpty())
                .toList();
        String typed = parts.stream().anyMatch(OpenPGPKey.OpenPGPSecretKey::isLocked) ? passphrase.get() : "";
        return new SealKey(
                new SealCertificate(key.toCertificate()),
                parts.stream().map(part -> unlock(part, typed)).toList());
    }

    public SealCertificate certificate() {
        return certificate;
    }

    /** The newest part that may sign now. */
    PGPKeyPair signingPair(Instant now) {
        certificate.requireValid(now);
        return certificate.signingKeys(now).stream()
                .flatMap(part -> pairs(part.getKeyIdentifier()))
                .max(Comparator.comparing(pair -> pair.getPublicKey().getCreationTime()))
                .orElseThrow(() -> certificate.refusal("has no part for signing that is valid and at hand"));
    }

    /** Expired ones too, since old messages must still open. A hidden recipient may be any. */
    Stream<PGPKeyPair> decryptingPairs(KeyIdentifier id) {
        return pairs(id).filter(pair -> pair.getPublicKey().isEncryptionKey());
    }

    private Stream<PGPKeyPair> pairs(KeyIdentifier id) {
        return pairs.stream().filter(pair -> id.isWildcard() || id.matchesExplicit(pair.getKeyIdentifier()));
    }

    private static PGPKeyPair unlock(OpenPGPKey.OpenPGPSecretKey part, String passphrase) {
        requireRoomToUnlock(part.getPGPSecretKey().getS2K());
        try {
            return (part.isLocked() ? part.unlock(passphrase.toCharArray()) : part.unlock()).getKeyPair();
        } catch (PGPException | RuntimeException e) {
            throw new SealException(
                    part.isLocked() ? "The passphrase does not open this key." : "This key is damaged.", e);
        }
    }

    /** The file says how much memory Argon2 is to fill, as a power of two in KiB (RFC 9580, 3.7.1.4). */
    private static void requireRoomToUnlock(@Nullable S2K lock) {
        if (lock != null
                && lock.getType() == S2K.ARGON_2
                && Math.scalb(1024.0, lock.getMemorySizeExponent())
                        > Runtime.getRuntime().maxMemory() * 0.75) {
            throw new SealException(
                    "Unlocking this key takes more memory than Java has. Raise -Xmx, unless the key is damaged.");
        }
    }

    /** They stand on the key and on its name alike, since GnuPG looks at the name's. */
    private static SignatureParameters.Callback terms(boolean postQuantum, Duration validity) {
        return SignatureParameters.Callback.Util.modifyHashedSubpackets(terms -> {
            IntStream.of(
                            SignatureSubpacketTags.KEY_FLAGS,
                            SignatureSubpacketTags.KEY_EXPIRE_TIME,
                            SignatureSubpacketTags.FEATURES,
                            SignatureSubpacketTags.PREFERRED_SYM_ALGS,
                            SignatureSubpacketTags.PREFERRED_HASH_ALGS,
                            SignatureSubpacketTags.PREFERRED_COMP_ALGS)
                    .forEach(terms::removePacketsOfType);
            terms.setKeyFlags(true, KeyFlags.CERTIFY_OTHER | KeyFlags.SIGN_DATA);
            terms.setKeyExpirationTime(false, validity.toSeconds());
            terms.setFeature(false, (byte)
                    (Features.FEATURE_MODIFICATION_DETECTION | (postQuantum ? Features.FEATURE_SEIPD_V2 : 0)));
            terms.setPreferredSymmetricAlgorithms(false, new int[] {SymmetricKeyAlgorithmTags.AES_256});
            terms.setPreferredHashAlgorithms(false, new int[] {HashAlgorithmTags.SHA512, HashAlgorithmTags.SHA256});
            terms.setPreferredCompressionAlgorithms(false, new int[] {
                CompressionAlgorithmTags.UNCOMPRESSED, CompressionAlgorithmTags.ZLIB, CompressionAlgorithmTags.ZIP
            });
            return terms;
        });
    }
}

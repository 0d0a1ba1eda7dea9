package org.chancery.seal;

import java.time.Instant;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.bouncycastle.bcpg.KeyIdentifier;
import org.bouncycastle.bcpg.PublicKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPPublicKey;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPCertificate.OpenPGPComponentKey;

/** The public half of a {@link SealKey}. Whose it is, people settle by comparing its fingerprint. For one thread. */
public final class SealCertificate {
    private static final Set<Integer> POST_QUANTUM = Set.of(
            PublicKeyAlgorithmTags.MLDSA65_Ed25519,
            PublicKeyAlgorithmTags.MLDSA87_Ed448,
            PublicKeyAlgorithmTags.MLKEM768_X25519,
            PublicKeyAlgorithmTags.MLKEM1024_X448);
    private static final int LONGEST_NAME = 200;

    private final OpenPGPCertificate certificate;

    SealCertificate(OpenPGPCertificate certificate) {
        this.certificate = certificate;
    }

    /** Armored or binary. Throws a {@link SealException} for anything but one public key. */
    public static SealCertificate read(byte[] file) {
        OpenPGPCertificate key = Pgp.readKey(file);
        if (key.isSecretKey()) {
            throw new SealException("This is a secret key, which stays with its owner. Give its certificate.");
        }
        return new SealCertificate(key);
    }

    /** In upper-case hex, as GnuPG shows it. */
    public String fingerprint() {
        return Pgp.hex(certificate.getFingerprint());
    }

    /** Whether this is its fingerprint, in any letter case and spacing. */
    public boolean hasFingerprint(String typed) {
        return fingerprint().equalsIgnoreCase(typed.replaceAll("[\\s:]", ""));
    }

    /** What its owner calls it, as one short line. That proves nothing. */
    public String name() {
        String name = certificate.getAllUserIds().stream()
                .findFirst()
                .map(OpenPGPCertificate.OpenPGPUserId::getUserId)
                .orElse("")
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
        return name.codePointCount(0, name.length()) > LONGEST_NAME
                ? name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME))
                : name;
    }

    /** Post-quantum only if every one of its keys is, since a message is as weak as the weakest. */
    public Suite suite() {
        boolean all = certificate.getKeys().stream().allMatch(key -> POST_QUANTUM.contains(key.getAlgorithm()));
        return all ? Suite.POST_QUANTUM : Suite.CLASSICAL;
    }

    /** When it can no longer both sign and be encrypted to, as far as is known now. */
    public Optional<Instant> expiry(Instant now) {
        Date time = Date.from(judgedAt(now));
        return Stream.of(
                        List.<OpenPGPComponentKey>of(certificate.getPrimaryKey()),
                        signingKeys(now),
                        encryptionKeys(now))
                .map(keys -> keys.stream()
                        .map(key -> Optional.ofNullable(key.getKeyExpirationDateAt(time))
                                .map(Date::toInstant)
                                .orElse(Instant.MAX))
                        .max(Comparator.naturalOrder())
                        .orElse(Instant.MAX))
                .min(Comparator.naturalOrder())
                .filter(end -> !end.equals(Instant.MAX));
    }

    /** Throws a {@link SealException} with the cause unless it can now both sign and be encrypted to. */
    public void requireUsable(Instant now) {
        requireValid(now);
        if (signingKeys(now).isEmpty()) {
            throw refusal("has no part for signing that is valid and strong enough");
        }
        if (encryptionKeys(now).isEmpty()) {
            throw refusal("has no part for encryption that is valid and strong enough");
        }
    }

    /** With all that another copy of the same key has, so that an older copy never undoes a revocation. */
    public SealCertificate merge(SealCertificate other) {
        try {
            return new SealCertificate(OpenPGPCertificate.join(certificate, other.certificate));
        } catch (PGPException | RuntimeException e) {
            throw new SealException("The two copies of the key " + fingerprint() + " do not fit together.", e);
        }
    }

    public String armored() {
        return Pgp.armor(certificate);
    }

    void requireValid(Instant now) {
        Date time = Date.from(judgedAt(now));
        if (certificate.getPrimaryKey().isBoundAt(time)) {
            return;
        }
        if (certificate.getRevocation(time) != null) {
            throw refusal("is revoked");
        }
        Date end = certificate.getExpirationTime(time);
        if (end != null && !end.toInstant().isAfter(time.toInstant())) {
            throw refusal("expired at " + end.toInstant());
        }
        throw refusal("is not valid: it is damaged, too weak, or dated in the future");
    }

    List<OpenPGPComponentKey> signingKeys(Instant now) {
        return strong(certificate.getSigningKeys(Date.from(judgedAt(now))));
    }

    List<OpenPGPComponentKey> encryptionKeys(Instant now) {
        return strong(certificate.getEncryptionKeys(Date.from(judgedAt(now))));
    }

    Optional<OpenPGPComponentKey> part(KeyIdentifier id) {
        return certificate.getKeys().stream()
                .filter(key -> key.getKeyIdentifier().matchesExplicit(id))
                .findFirst();
    }

    PGPPublicKey primary() {
        return certificate.getPrimaryKey().getPGPPublicKey();
    }

    /** Now, or a little later if the key was just made or changed on a machine whose clock is ahead. */
    Instant judgedAt(Instant now) {
        Instant latest = now.plus(Pgp.SKEW);
        return Optional.ofNullable(certificate.getLastModificationDateAt(Date.from(latest)))
                .map(Date::toInstant)
                .filter(changed -> changed.isAfter(now) && !changed.isAfter(latest))
                .orElse(now);
    }

    SealException refusal(String cause) {
        return new SealException("The key " + fingerprint() + " " + cause + ".");
    }

    private static List<OpenPGPComponentKey> strong(List<OpenPGPComponentKey> keys) {
        return keys.stream()
                .filter(key -> Pgp.BC.policy().isAcceptablePublicKey(key.getPGPPublicKey()))
                .toList();
    }
}

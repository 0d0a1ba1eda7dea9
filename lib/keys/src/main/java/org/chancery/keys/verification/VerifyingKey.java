package org.chancery.keys.verification;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * A public key, decoded once to verify any number of signatures on any number of threads. No key or signature makes it
 * throw: what is damaged or unknown shows in the verdict. Two are equal if they are the same key, however encoded.
 */
public final class VerifyingKey {
    /** Above SLH-DSA's 49,856 bytes and the deepest HSS. ECDSA's is parsed, into many times its size. */
    private static final int LONGEST_SIGNATURE = 128 << 10;

    private final SubjectPublicKeyInfo info;
    private final KeyMaterial material;
    private final SubjectPublicKeyInfo canonical;

    private VerifyingKey(SubjectPublicKeyInfo info, KeyMaterial material) {
        this.info = info;
        this.material = material;
        this.canonical = material.canonical();
    }

    public static VerifyingKey of(SubjectPublicKeyInfo info) {
        try {
            return new VerifyingKey(info, decode(info));
        } catch (GeneralSecurityException | IOException | RuntimeException malformed) {
            return new VerifyingKey(info, UnusableKey.damaged(info));
        }
    }

    private static KeyMaterial decode(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException {
        ASN1ObjectIdentifier type = info.getAlgorithm().getAlgorithm();
        if (type.equals(PKCSObjectIdentifiers.rsaEncryption) || type.equals(PKCSObjectIdentifiers.id_RSASSA_PSS)) {
            return RsaKey.read(info);
        }
        if (type.equals(X9ObjectIdentifiers.id_ecPublicKey)) {
            return EcKey.read(info);
        }
        if (type.equals(X9ObjectIdentifiers.id_dsa)) {
            return DsaKey.read(info);
        }
        return PureSchemes.read(info);
    }

    /** Verifies the signature of a certificate, a CRL or a request. */
    public Verdict verify(AlgorithmIdentifier algorithm, byte[] message, byte[] signature) {
        return verify(algorithm, null, message, signature);
    }

    /** Verifies a SignerInfo's signature, whose algorithm may leave the hash to {@code cmsDigest}. */
    public Verdict verify(AlgorithmIdentifier algorithm, @Nullable Digest cmsDigest, byte[] message, byte[] signature) {
        if (material instanceof UnusableKey unusable) {
            return unusable.answer();
        }
        Optional<SignatureScheme> scheme = SignatureScheme.of(algorithm, cmsDigest);
        if (scheme.isEmpty()) {
            return new Verdict.Unsupported(
                    "the signature algorithm " + algorithm.getAlgorithm() + " or its parameters are not supported");
        }
        if (!material.suits(scheme.get())) {
            return new Verdict.Invalid("a key of type " + description() + " cannot have made a signature of algorithm "
                    + algorithm.getAlgorithm());
        }
        if (signature.length > LONGEST_SIGNATURE) {
            return new Verdict.Invalid("the signature is longer than that of any algorithm");
        }
        try {
            return withWarnings(material.verify(scheme.get(), message, signature), scheme.get());
        } catch (GeneralSecurityException | IOException | RuntimeException malformed) {
            return new Verdict.Invalid("the signature is malformed");
        }
    }

    private Verdict withWarnings(Verdict verdict, SignatureScheme scheme) {
        if (!(verdict instanceof Verdict.Valid valid)) {
            return verdict;
        }
        var warnings = new ArrayList<>(valid.warnings());
        if (scheme.digest().equals(Optional.of(Digest.SHA_1))) {
            warnings.add("the signature uses SHA-1, for which collisions can be made");
        }
        if (weak()) {
            warnings.add("the key, " + description() + ", is too short");
        }
        return new Verdict.Valid(warnings);
    }

    /** Exactly as it was given. */
    public SubjectPublicKeyInfo info() {
        return info;
    }

    /** As it was given, except that an EC key gets the form that Doc 9303 demands: explicit and uncompressed. */
    public SubjectPublicKeyInfo icaoForm() {
        return material instanceof EcKey && !EcKey.hasIcaoForm(info) ? canonical : info;
    }

    /** Such as {@code RSA-4096}, {@code EC explicit brainpoolP384r1} or {@code ML-DSA-44}; else the key's OID. */
    public String description() {
        return material.description();
    }

    /** SHA-256 in hex, and the same for equal keys, however they were encoded. */
    public String fingerprint() {
        try {
            return HexFormat.of().formatHex(Digest.SHA_256.hash(canonical.getEncoded()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** False if the key is damaged, or of an unknown algorithm or curve. */
    public boolean usable() {
        return !(material instanceof UnusableKey);
    }

    /** Whether it is known to give less than 112 bits of security. */
    public boolean weak() {
        return material.weak();
    }

    public boolean postQuantum() {
        return material.postQuantum();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VerifyingKey key && canonical.equals(key.canonical);
    }

    @Override
    public int hashCode() {
        return canonical.getPublicKeyData().hashCode();
    }

    @Override
    public String toString() {
        return description();
    }
}

package org.chancery.tls;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.edec.EdECObjectIdentifiers;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** A certificate, its chain, and the private key that is known to belong to it. */
public final class Identity {
    /** The keys that TLS 1.3 can be spoken with here. */
    public static final String KINDS_OF_KEY = "ECDSA on P-256, P-384 or P-521, EdDSA, or RSA of 2048 bits or more";

    private static final int LEAST_RSA_BITS = 2048;
    private static final Set<ASN1Encodable> CURVES =
            Set.of(SECObjectIdentifiers.secp256r1, SECObjectIdentifiers.secp384r1, SECObjectIdentifiers.secp521r1);

    private static final Set<ASN1Encodable> EDWARDS =
            Set.of(EdECObjectIdentifiers.id_Ed25519, EdECObjectIdentifiers.id_Ed448);

    private final List<X509Certificate> chain;
    private final PrivateKey key;

    private Identity(List<X509Certificate> chain, PrivateKey key) {
        this.chain = chain;
        this.key = key;
    }

    /**
     * Reads two PEM files, which may be the same one. The holder's certificate comes first, and any issuers after it.
     *
     * @throws IllegalArgumentException if they cannot be used at that time, with the file and the reason
     */
    public static Identity read(Path certificateFile, Path keyFile, Optional<String> password, Instant now) {
        List<X509Certificate> chain = Pem.certificates(certificateFile);
        X509Certificate own = chain.getFirst();
        String scheme = schemeOf(own)
                .orElseThrow(() -> new IllegalArgumentException(
                        "The certificate in " + certificateFile + " needs a key of another kind: " + KINDS_OF_KEY));
        PrivateKey key = Pem.privateKey(keyFile, password);
        if (!belongTogether(key, own.getPublicKey(), scheme)) {
            throw new IllegalArgumentException(
                    "The key in %s does not belong to the first certificate in %s".formatted(keyFile, certificateFile));
        }
        Instant from = own.getNotBefore().toInstant();
        Instant until = own.getNotAfter().toInstant();
        if (now.isAfter(until) || now.isBefore(from)) {
            String why = now.isAfter(until) ? "expired at " + until : "is not valid before " + from;
            throw new IllegalArgumentException("The certificate in " + certificateFile + " " + why);
        }
        return new Identity(chain, key);
    }

    /** Whether its key is one of the {@link #KINDS_OF_KEY}. */
    public static boolean isUsable(X509Certificate certificate) {
        return schemeOf(certificate).isPresent();
    }

    public X509Certificate certificate() {
        return chain.getFirst();
    }

    X509Certificate[] chain() {
        return chain.toArray(X509Certificate[]::new);
    }

    PrivateKey key() {
        return key;
    }

    @Override
    public String toString() {
        return certificate().getSubjectX500Principal().toString();
    }

    private static Optional<String> schemeOf(X509Certificate certificate) {
        try {
            PublicKey key = certificate.getPublicKey();
            AlgorithmIdentifier kind =
                    SubjectPublicKeyInfo.getInstance(key.getEncoded()).getAlgorithm();
            return switch (key) {
                case RSAPublicKey rsa
                when rsa.getModulus().bitLength() >= LEAST_RSA_BITS -> Optional.of("SHA256withRSAandMGF1");
                case ECPublicKey _ when CURVES.contains(kind.getParameters()) -> Optional.of("SHA256withECDSA");
                default -> Optional.of("EdDSA").filter(_ -> EDWARDS.contains(kind.getAlgorithm()));
            };
        } catch (RuntimeException damagedKey) {
            return Optional.empty();
        }
    }

    private static boolean belongTogether(PrivateKey key, PublicKey certified, String scheme) {
        byte[] probe = "Is this key the certificate's?".getBytes(StandardCharsets.US_ASCII);
        try {
            Signature signature = Signature.getInstance(scheme, Providers.CRYPTO);
            signature.initSign(key);
            signature.update(probe);
            byte[] signed = signature.sign();
            signature.initVerify(certified);
            signature.update(probe);
            return signature.verify(signed);
        } catch (GeneralSecurityException ofAnotherKind) {
            return false;
        }
    }
}

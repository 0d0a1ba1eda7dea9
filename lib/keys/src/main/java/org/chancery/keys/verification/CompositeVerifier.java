package org.chancery.keys.verification;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.crypto.params.Ed448PublicKeyParameters;
import org.bouncycastle.crypto.params.MLDSAPublicKeyParameters;
import org.bouncycastle.crypto.params.ParametersWithContext;
import org.bouncycastle.crypto.signers.Ed25519Signer;
import org.bouncycastle.crypto.signers.Ed448Signer;
import org.bouncycastle.crypto.signers.MLDSASigner;
import org.chancery.keys.internal.scheme.Binding;
import org.chancery.keys.internal.scheme.Composite;
import org.chancery.keys.internal.scheme.MlDsa;
import org.chancery.keys.internal.scheme.VerifiedOnly;

/** A composite signature is valid only if both of its halves are. The verdict names the half that is not. */
final class CompositeVerifier implements PureKey.Verifier {
    private final Binding binding;
    private final int firstLength;
    private final PureKey.Verifier first;
    private final PureKey.Verifier second;

    private CompositeVerifier(Binding binding, MlDsa mlDsa, SubjectPublicKeyInfo info, PureKey.Verifier second) {
        byte[] value = Arrays.copyOf(info.getPublicKeyData().getOctets(), mlDsa.publicKeyLength());
        // The JDK's ML-DSA takes no context.
        var key = new ParametersWithContext(new MLDSAPublicKeyParameters(mlDsa.parameters(), value), binding.context());
        this.binding = binding;
        this.firstLength = mlDsa.signatureLength();
        this.first = bouncyCastle(MLDSASigner::new, key);
        this.second = second;
    }

    static CompositeVerifier of(Composite scheme, SubjectPublicKeyInfo info) throws InvalidKeyException {
        var key = VerifyingKey.of(scheme.split(info).getLast());
        if (!key.usable()) {
            throw new InvalidKeyException("The classical half is malformed");
        }
        AlgorithmIdentifier algorithm = scheme.classical().signatureIdentifier();
        return new CompositeVerifier(
                scheme.binding(),
                scheme.mlDsa(),
                info,
                (message, signature) -> key.verify(algorithm, message, signature));
    }

    static CompositeVerifier of(VerifiedOnly.EdComposite scheme, SubjectPublicKeyInfo info) {
        byte[] value = info.getPublicKeyData().getOctets();
        byte[] point = Arrays.copyOfRange(value, scheme.mlDsa().publicKeyLength(), value.length);
        PureKey.Verifier edDsa = switch (scheme.curve()) {
            case ED25519 -> bouncyCastle(Ed25519Signer::new, new Ed25519PublicKeyParameters(point));
            case ED448 -> bouncyCastle(() -> new Ed448Signer(new byte[0]), new Ed448PublicKeyParameters(point));
        };
        return new CompositeVerifier(Binding.of(scheme.name(), scheme.preHash()), scheme.mlDsa(), info, edDsa);
    }

    @Override
    public Verdict verify(byte[] message, byte[] signature) throws GeneralSecurityException {
        if (signature.length <= firstLength) {
            return new Verdict.Invalid("the composite signature is too short to have both halves");
        }
        byte[] signed = binding.representative(message);
        Verdict mlDsa = first.verify(signed, Arrays.copyOf(signature, firstLength));
        Verdict classical = second.verify(signed, Arrays.copyOfRange(signature, firstLength, signature.length));
        if (mlDsa.isValid() == classical.isValid()) {
            return mlDsa.isValid() ? classical : KeyMaterial.MISMATCH;
        }
        return new Verdict.Invalid("the " + (mlDsa.isValid() ? "classical" : "ML-DSA")
                + " half of the composite signature does not match the signed bytes and the key");
    }

    private static PureKey.Verifier bouncyCastle(Supplier<Signer> verifiers, CipherParameters key) {
        return (message, signature) -> {
            Signer verifier = verifiers.get();
            verifier.init(false, key);
            verifier.update(message, 0, message.length);
            return KeyMaterial.verdict(verifier.verifySignature(signature));
        };
    }
}

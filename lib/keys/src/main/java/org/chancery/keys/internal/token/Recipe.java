package org.chancery.keys.internal.token;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.internal.cryptoki.Library.MechanismInfo;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.internal.scheme.Ecdsa;
import org.chancery.keys.internal.scheme.Falcon;
import org.chancery.keys.internal.scheme.Half;
import org.chancery.keys.internal.scheme.MlDsa;
import org.chancery.keys.internal.scheme.Rsa;
import org.chancery.keys.internal.scheme.SingleScheme;
import org.chancery.keys.internal.scheme.SlhDsa;
import org.chancery.keys.verification.VerifyingKey;

/** A signature scheme in PKCS#11's terms. */
interface Recipe {
    /** A way to sign: a mechanism, and what it is given of the message. */
    record Method(Mechanism mechanism, UnaryOperator<byte[]> input) {
        static Method whole(Mechanism mechanism) {
            return new Method(mechanism, UnaryOperator.identity());
        }
    }

    /** Empty where PKCS#11 has no mechanism. */
    static Optional<Recipe> of(Algorithm algorithm) {
        return of(SingleScheme.of(algorithm));
    }

    private static Optional<Recipe> of(SingleScheme single) {
        return switch (single) {
            case Ecdsa scheme -> Optional.of(new EcdsaRecipe(scheme));
            case MlDsa scheme -> Optional.of(new MlDsaRecipe(scheme));
            case Rsa scheme -> Optional.of(new RsaRecipe(scheme));
            case SlhDsa scheme -> Optional.of(new SlhDsaRecipe(scheme));
            case Half half -> of(half.scheme()).map(plain -> new HalfRecipe(half.binding(), plain));
            case Falcon _ -> Optional.empty();
        };
    }

    long keyType();

    long generation();

    /** The size, curve or parameter set, which go into the public key's template. */
    Template parameters();

    /** The preferred one first. */
    List<Method> methods();

    /** Whether it signs with a context string, which not every token takes. */
    default boolean needsContext() {
        return false;
    }

    /** May throw any unchecked exception for a key with other parameters. */
    SubjectPublicKeyInfo publicKey(LongFunction<byte[]> attributes);

    /** By a private key's public attributes. Throws an unchecked exception if they do not tell. */
    default boolean isPrivateHalf(LongFunction<byte[]> attributes, VerifyingKey key) {
        throw new NoSuchElementException("Such a private key has no public attributes");
    }

    /** From the token's form to that of X.509. */
    default byte[] encode(byte[] signature) {
        return signature;
    }

    /** Whether the token can make such keys. A list of mechanisms names no curves or parameter sets: only a trial tells. */
    default boolean available(MechanismInfo generation, BooleanSupplier trial) {
        return trial.getAsBoolean();
    }
}

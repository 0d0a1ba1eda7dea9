package org.chancery.keys.internal.token;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.bouncycastle.asn1.pkcs.RSAPublicKey;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.Library.MechanismInfo;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.internal.scheme.Rsa;
import org.chancery.keys.verification.VerifyingKey;

record RsaRecipe(Rsa scheme) implements Recipe {
    @Override
    public long keyType() {
        return Ck.CKK_RSA;
    }

    @Override
    public long generation() {
        return Ck.CKM_RSA_PKCS_KEY_PAIR_GEN;
    }

    @Override
    public Template parameters() {
        return new Template()
                .with(Ck.CKA_MODULUS_BITS, scheme.bits())
                .with(Ck.CKA_PUBLIC_EXPONENT, Rsa.PUBLIC_EXPONENT.toByteArray());
    }

    @Override
    public List<Method> methods() {
        HashCodes codes = HashCodes.of(scheme.digest());
        long[] pss = {codes.hash(), codes.mgf1(), scheme.digest().length()};
        return switch (scheme.padding()) {
            case PSS ->
                List.of(
                        Method.whole(new Mechanism(codes.pss(), pss)),
                        new Method(new Mechanism(Ck.CKM_RSA_PKCS_PSS, pss), scheme.digest()::hash));
            case PKCS1 ->
                List.of(
                        Method.whole(new Mechanism(codes.pkcs1())),
                        new Method(new Mechanism(Ck.CKM_RSA_PKCS), scheme::digestInfo));
        };
    }

    @Override
    public SubjectPublicKeyInfo publicKey(LongFunction<byte[]> attributes) {
        return scheme.publicKey(
                new BigInteger(1, attributes.apply(Ck.CKA_MODULUS)),
                new BigInteger(1, attributes.apply(Ck.CKA_PUBLIC_EXPONENT)));
    }

    /** Before PKCS#11 2.40 a private key need not state its public exponent. */
    @Override
    public boolean isPrivateHalf(LongFunction<byte[]> attributes, VerifyingKey key) {
        var numbers = RSAPublicKey.getInstance(key.info().getPublicKeyData().getOctets());
        return numbers.getModulus().equals(new BigInteger(1, attributes.apply(Ck.CKA_MODULUS)));
    }

    /** Here the stated sizes are enough, and a trial would take seconds. */
    @Override
    public boolean available(MechanismInfo generation, BooleanSupplier trial) {
        return generation.smallestKey() <= scheme.bits() && scheme.bits() <= generation.largestKey();
    }
}

package org.chancery.keys.internal.token;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.function.LongFunction;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.internal.scheme.Ecdsa;
import org.chancery.keys.verification.VerifyingKey;

record EcdsaRecipe(Ecdsa scheme) implements Recipe {
    @Override
    public long keyType() {
        return Ck.CKK_EC;
    }

    @Override
    public long generation() {
        return Ck.CKM_EC_KEY_PAIR_GEN;
    }

    @Override
    public Template parameters() {
        return new Template().with(Ck.CKA_EC_PARAMS, scheme.encodedName());
    }

    @Override
    public List<Method> methods() {
        return List.of(
                Method.whole(new Mechanism(HashCodes.of(scheme.digest()).ecdsa())),
                new Method(new Mechanism(Ck.CKM_ECDSA), scheme.digest()::hash));
    }

    @Override
    public SubjectPublicKeyInfo publicKey(LongFunction<byte[]> attributes) {
        try {
            if (!scheme.isCurve(ASN1Primitive.fromByteArray(attributes.apply(Ck.CKA_EC_PARAMS)))) {
                throw new IllegalArgumentException("Another curve");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Some tokens wrap the point in an OCTET STRING. Both forms start with 04, so only the length tells them apart.
        byte[] point = attributes.apply(Ck.CKA_EC_POINT);
        int coordinate = Math.ceilDiv(scheme.bits(), Byte.SIZE);
        boolean bare = point.length == 1 + 2 * coordinate || point.length == 1 + coordinate;
        return scheme.publicKey(
                bare ? point : ASN1OctetString.getInstance(point).getOctets());
    }

    /** Some tokens keep the point with the private key too. */
    @Override
    public boolean isPrivateHalf(LongFunction<byte[]> attributes, VerifyingKey key) {
        return VerifyingKey.of(publicKey(attributes)).equals(key);
    }

    /** A token returns r and s side by side, equally long. */
    @Override
    public byte[] encode(byte[] signature) {
        int half = signature.length / 2;
        return scheme.signature(new BigInteger(1, signature, 0, half), new BigInteger(1, signature, half, half));
    }
}

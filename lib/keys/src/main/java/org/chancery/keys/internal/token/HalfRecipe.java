package org.chancery.keys.internal.token;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.cryptoki.Library.MechanismInfo;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.internal.scheme.Binding;
import org.chancery.keys.verification.VerifyingKey;

/** A key of a composite: an ordinary one to the token, which is given only what the composite signs. */
record HalfRecipe(Binding binding, Recipe plain) implements Recipe {
    @Override
    public long keyType() {
        return plain.keyType();
    }

    @Override
    public long generation() {
        return plain.generation();
    }

    @Override
    public Template parameters() {
        return plain.parameters();
    }

    @Override
    public List<Method> methods() {
        return plain.methods().stream()
                .map(method -> new Method(
                        needsContext()
                                ? Mechanism.inContext(method.mechanism().type(), binding.context())
                                : method.mechanism(),
                        message -> method.input().apply(binding.representative(message))))
                .toList();
    }

    @Override
    public boolean needsContext() {
        return plain instanceof MlDsaRecipe;
    }

    @Override
    public SubjectPublicKeyInfo publicKey(LongFunction<byte[]> attributes) {
        return plain.publicKey(attributes);
    }

    @Override
    public boolean isPrivateHalf(LongFunction<byte[]> attributes, VerifyingKey key) {
        return plain.isPrivateHalf(attributes, key);
    }

    @Override
    public byte[] encode(byte[] signature) {
        return plain.encode(signature);
    }

    @Override
    public boolean available(MechanismInfo generation, BooleanSupplier trial) {
        return plain.available(generation, trial);
    }
}

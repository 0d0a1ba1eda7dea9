package org.chancery.keys.internal.token;

import java.util.List;
import java.util.function.LongFunction;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.internal.scheme.SlhDsa;

record SlhDsaRecipe(SlhDsa scheme) implements Recipe {
    @Override
    public long keyType() {
        return Ck.CKK_SLH_DSA;
    }

    @Override
    public long generation() {
        return Ck.CKM_SLH_DSA_KEY_PAIR_GEN;
    }

    @Override
    public Template parameters() {
        return new Template().with(Ck.CKA_PARAMETER_SET, scheme.parameterSet());
    }

    /** Without a parameter the mechanism prefers hedging, and its context is empty. */
    @Override
    public List<Method> methods() {
        return List.of(Method.whole(new Mechanism(Ck.CKM_SLH_DSA)));
    }

    @Override
    public SubjectPublicKeyInfo publicKey(LongFunction<byte[]> attributes) {
        return scheme.publicKey(attributes.apply(Ck.CKA_VALUE));
    }
}

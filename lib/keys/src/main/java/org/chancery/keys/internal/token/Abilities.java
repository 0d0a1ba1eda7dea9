package org.chancery.keys.internal.token;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.keys.Algorithm;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.Library.MechanismInfo;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Session;

/** What a token can do, by its own account. */
final class Abilities {
    private final Map<Long, MechanismInfo> mechanisms;
    private final Map<Algorithm, Boolean> known = new ConcurrentHashMap<>();

    Abilities(Map<Long, MechanismInfo> mechanisms) {
        this.mechanisms = mechanisms;
    }

    boolean supports(Algorithm algorithm, Session session) {
        return algorithm.parts().stream().allMatch(part -> known.computeIfAbsent(part, _ -> tryOut(part, session)));
    }

    private boolean tryOut(Algorithm part, Session session) {
        Recipe recipe = Recipe.of(part).orElse(null);
        if (recipe == null) {
            return false;
        }
        MechanismInfo generation = mechanisms.get(recipe.generation());
        return generation != null
                && method(recipe).isPresent()
                && recipe.available(generation, () -> trial(recipe, part.signatureLength(), session));
    }

    Optional<Recipe.Method> method(Recipe recipe) {
        return recipe.methods().stream()
                .filter(method -> signs(method.mechanism()))
                .findFirst();
    }

    private boolean signs(Mechanism mechanism) {
        MechanismInfo info = mechanisms.get(mechanism.type());
        return info != null && (info.flags() & Ck.CKF_SIGN) != 0;
    }

    /** Makes a pair that is never stored. */
    private boolean trial(Recipe recipe, int room, Session session) {
        try {
            Session.KeyPair pair = session.generateKeyPair(
                    new Mechanism(recipe.generation()),
                    Protection.VERIFYING.fleeting().with(recipe.parameters()),
                    Protection.SIGNING.fleeting());
            try {
                if (recipe.needsContext()) {
                    session.sign(
                            method(recipe).orElseThrow().mechanism(), pair.privateKey(), new byte[1], room, () -> {});
                }
                return true;
            } finally {
                session.destroy(pair.privateKey());
                session.destroy(pair.publicKey());
            }
        } catch (CryptokiException e) {
            if (e.lostContact()) {
                throw e;
            }
            return false;
        }
    }
}

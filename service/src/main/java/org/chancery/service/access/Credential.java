package org.chancery.service.access;

import java.util.UUID;
import org.chancery.service.database.Cipherbox;
import org.jspecify.annotations.Nullable;

/**
 * How a person proves who they are, as it is stored. An officer's second factor is encrypted under the password, so a copy
 * of the database does not give it away, and no HSM is needed to approve the replacement of an HSM.
 */
public record Credential(String passwordHash, byte @Nullable [] secondFactor) {

    static Credential of(UUID person, String password, byte @Nullable [] secondFactor) {
        return new Credential(
                Passwords.hash(password),
                secondFactor == null ? null : box(person, password).encrypt(person, secondFactor));
    }

    byte @Nullable [] openSecondFactor(UUID person, String password) {
        return secondFactor == null ? null : box(person, password).decrypt(person, secondFactor);
    }

    private static Cipherbox box(UUID person, String password) {
        return new Cipherbox(Passwords.derive(password, person));
    }
}

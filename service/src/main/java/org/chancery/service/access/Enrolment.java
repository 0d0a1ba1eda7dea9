package org.chancery.service.access;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.UUID;
import org.bouncycastle.util.encoders.Base32;
import org.chancery.service.api.Name;
import org.chancery.service.database.Cipherbox;

/** What an officer chooses: a password, and the secret that their authenticator holds, in base32. */
public record Enrolment(
        @Name String name,

        @NotNull @Size(min = Passwords.MIN_LENGTH, max = Passwords.MAX_LENGTH)
        String password,

        @NotNull @Pattern(regexp = "([A-Z2-7]{8}){4,12}", message = "must be 20, 25 or up to 60 random bytes in base32")
        String secondFactor) {

    /** 160 bits, as RFC 4226 recommends. */
    public static String newSecondFactor() {
        return Base32.toBase32String(Cipherbox.random(20));
    }

    /** Whether the authenticator really holds the secret. Without that proof an officer could be locked out at once. */
    public boolean confirmedBy(String code, Instant now) {
        return Totp.stepOf(code.replace(" ", ""), Base32.decode(secondFactor), now)
                .isPresent();
    }

    /** Takes a moment, so it is done outside any transaction. */
    public Credential credential(UUID person) {
        return Credential.of(person, password, Base32.decode(secondFactor));
    }

    @Override
    public String toString() {
        return name;
    }
}

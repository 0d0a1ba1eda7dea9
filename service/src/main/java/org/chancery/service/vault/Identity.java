package org.chancery.service.vault;

import java.util.List;
import org.chancery.icao.signing.Notary;
import org.chancery.icao.signing.Statement;
import org.chancery.icao.signing.Verified;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** The installation's own key. Others know it by a fingerprint that people compared, not by a certificate. */
@Component
public final class Identity {
    // Post-quantum where the vault can.
    private static final List<String> PREFERRED = List.of("ML-DSA-65", "ECDSA-P384", "RSA-PSS-3072", "RSA-PKCS1-3072");

    private final KeyRegister register;
    private final Keys keys;
    private final Vaults vaults;

    Identity(KeyRegister register, Keys keys, Vaults vaults) {
        this.register = register;
        this.keys = keys;
        this.vaults = vaults;
    }

    public NewKey<SigningKey> generate(Vaults.Registered vault, String label, Actor actor) {
        Algorithm algorithm = PREFERRED.stream()
                .map(Algorithms::named)
                .filter(vaults.open(vault)::supports)
                .findFirst()
                .orElseThrow(() ->
                        Problem.invalid("vaults", "the first must sign with one of " + String.join(", ", PREFERRED)));
        return keys.generate(new Keys.Order(vault, KeyPurpose.IDENTITY, algorithm, label, false), actor);
    }

    /** SHA-256, in hex. */
    public String fingerprint() {
        return Statement.keyFingerprint(register.only(KeyPurpose.IDENTITY).publicKey());
    }

    /** Signs a record of the service's own making, as JSON. */
    public Verified<Statement> sign(Statement.Kind kind, Record content) {
        StoredKey key = register.only(KeyPurpose.IDENTITY);
        return new Notary(key.publicKey(), key.algorithm())
                .statement(kind, Json.MAPPER.writeValueAsBytes(content))
                .check()
                .sign(keys.signingKey(key, KeyPurpose.IDENTITY));
    }

    /** A statement of this kind that is whole under its own key. Whose key that is, the caller must check. */
    public static Statement read(byte[] file, Statement.Kind kind, String field) {
        Statement statement = Problem.inField(field, () -> Statement.read(file));
        if (!statement.verify().isValid()) {
            throw Problem.invalid(field, "its signature is wrong: the file was altered or damaged");
        }
        if (statement.kind() != kind) {
            throw Problem.invalid(field, "it is a signed file of another kind");
        }
        return statement;
    }

    /** With every field that the record does not declare as nullable. */
    public static <T> T content(Statement statement, Class<T> type, String field) {
        try {
            T content = Json.MAPPER.readValue(statement.content(), type);
            if (!Completeness.holds(content)) {
                throw Problem.invalid(field, "its content lacks a field that is needed");
            }
            return content;
        } catch (JacksonException e) {
            throw Problem.invalid(
                    field, "its content is not what belongs here, or is from a later version of Chancery");
        }
    }
}

package org.chancery.keys.internal.token;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToLongFunction;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.ForeignKey;
import org.chancery.keys.KeyId;
import org.chancery.keys.SealingKey;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.Refusals;
import org.chancery.keys.internal.Sealed;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.Mechanism;
import org.chancery.keys.internal.cryptoki.Session;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.verification.VerifyingKey;

/** The keys on one PKCS#11 token. */
public final class TokenVault implements Vault {
    private static final String FLEETING = "Chancery rehearsal: throw-away";

    private final Access access;

    public TokenVault(TokenSettings settings) {
        access = new Access(settings);
    }

    @Override
    public boolean supports(Algorithm algorithm) {
        return access.call(
                "try " + algorithm,
                (connection, session) -> connection.abilities().supports(algorithm, session));
    }

    @Override
    public SigningKey generate(KeyId id, String label, Algorithm algorithm) {
        return generate(id, label, algorithm, Protection.SIGNING);
    }

    @Override
    public SigningKey generateWrappable(KeyId id, String label, Algorithm algorithm) {
        return generate(id, label, algorithm, Protection.WRAPPABLE);
    }

    private SigningKey generate(KeyId id, String label, Algorithm algorithm, Protection protection) {
        Recipe recipe = supported(algorithm);
        Template publicKey = Protection.VERIFYING.stored(id, label).with(recipe.parameters());
        Template privateKey = protection.stored(id, label);
        make(
                id,
                protection,
                session -> session.generateKeyPair(new Mechanism(recipe.generation()), publicKey, privateKey)
                        .privateKey());
        return find(id, algorithm).orElseThrow(() -> Refusals.gone(access, id));
    }

    @Override
    public SigningKey generateFleeting(KeyId id, Algorithm algorithm) {
        Recipe recipe = supported(algorithm);
        Template publicKey = Protection.VERIFYING.fleeting(id, FLEETING).with(recipe.parameters());
        Template privateKey = Protection.SIGNING.fleeting(id, FLEETING);
        access.change("make a key", (_, session) -> {
            if (!objects(session, id).isEmpty()) {
                throw Refusals.idInUse(access, id);
            }
            return session.generateKeyPair(new Mechanism(recipe.generation()), publicKey, privateKey);
        });
        return find(id, algorithm).orElseThrow(() -> Refusals.gone(access, id));
    }

    @Override
    public Optional<SigningKey> find(KeyId id, Algorithm algorithm) {
        return signingKey(id, algorithm, (session, _) -> publicKey(session, id, algorithm));
    }

    @Override
    public Optional<SigningKey> find(KeyId id, Algorithm algorithm, SubjectPublicKeyInfo publicKey) {
        VerifyingKey expected = VerifyingKey.of(publicKey);
        return signingKey(id, algorithm, (session, privateKey) -> {
            if (!algorithm.fits(publicKey)) {
                throw Refusals.otherKind(access, id, algorithm);
            }
            if (new KeySearch(access, session, recipe(algorithm), expected).rulesOut(privateKey, id)) {
                throw Refusals.otherKey(access, id);
            }
            return expected.icaoForm();
        });
    }

    @Override
    public Optional<ForeignKey> locate(SubjectPublicKeyInfo publicKey) {
        VerifyingKey wanted = VerifyingKey.of(publicKey);
        return Recipe.of(Refusals.requireSingle(wanted))
                .flatMap(recipe -> access.call(
                        "look for a key", (_, session) -> new KeySearch(access, session, recipe, wanted).locate()));
    }

    private Optional<SigningKey> signingKey(
            KeyId id, Algorithm algorithm, TokenObject.Use<SubjectPublicKeyInfo> publicHalf) {
        TokenObject key = new TokenObject(access, Ck.CKO_PRIVATE_KEY, id);
        return access.call(
                "find a key",
                (connection, session) -> key.find(session).map(handle -> {
                    Recipe recipe = recipe(algorithm);
                    if (!key.hasType(session, recipe.keyType())) {
                        throw Refusals.otherKind(access, id, algorithm);
                    }
                    SubjectPublicKeyInfo publicKey = publicHalf.apply(session, handle);
                    return new TokenSigningKey(
                            key,
                            algorithm,
                            publicKey,
                            connection.abilities().method(recipe).orElseThrow(() -> unsupported(algorithm)));
                }));
    }

    @Override
    public SealingKey generateSealingKey(KeyId id, String label) {
        Template key = Protection.SEALING.stored(id, label).with(Ck.CKA_VALUE_LEN, Sealed.KEY_LENGTH);
        make(id, Protection.SEALING, session -> session.generateKey(new Mechanism(Ck.CKM_AES_KEY_GEN), key));
        return findSealingKey(id).orElseThrow(() -> Refusals.gone(access, id));
    }

    @Override
    public Optional<SealingKey> findSealingKey(KeyId id) {
        TokenObject key = new TokenObject(access, Ck.CKO_SECRET_KEY, id);
        return access.call(
                "find a key",
                (_, session) -> key.find(session).map(_ -> {
                    if (!key.hasType(session, Ck.CKK_AES)) {
                        throw Refusals.otherKind(access, id, "sealing");
                    }
                    return new TokenSealingKey(key);
                }));
    }

    @Override
    public SealingKey generateFleetingSealingKey(KeyId id) {
        Template key = Protection.SEALING.fleeting(id, FLEETING).with(Ck.CKA_VALUE_LEN, Sealed.KEY_LENGTH);
        access.change("make a key", (_, session) -> {
            if (!objects(session, id).isEmpty()) {
                throw Refusals.idInUse(access, id);
            }
            return session.generateKey(new Mechanism(Ck.CKM_AES_KEY_GEN), key);
        });
        return findSealingKey(id).orElseThrow(() -> Refusals.gone(access, id));
    }

    @Override
    public boolean protects(KeyId id) {
        return access.call("read a key's protection", (_, session) -> {
            Optional<Long> signing = new TokenObject(access, Ck.CKO_PRIVATE_KEY, id).find(session);
            long key = signing.or(() -> new TokenObject(access, Ck.CKO_SECRET_KEY, id).find(session))
                    .orElseThrow(() -> Refusals.gone(access, id));
            Protection wanted = signing.isPresent() ? Protection.SIGNING : Protection.SEALING;
            return wanted.stated(session, key) && !Protection.reveals(session, key);
        });
    }

    @Override
    public void destroy(KeyId id) {
        access.change("destroy a key", (connection, session) -> {
            try {
                destroyAll(session, id);
            } finally {
                connection.forgetHandles();
            }
            return id;
        });
    }

    @Override
    public void close() {
        access.close();
    }

    @Override
    public String toString() {
        return access.toString();
    }

    private void make(KeyId id, Protection protection, ToLongFunction<Session> generation) {
        AtomicBoolean begun = new AtomicBoolean();
        access.change("make a key", (_, session) -> {
            if (begun.get()) {
                // Contact was lost half way. The id was free just before, so whatever carries it now is ours.
                destroyAll(session, id);
            } else if (!objects(session, id).isEmpty()) {
                throw Refusals.idInUse(access, id);
            }
            begun.set(true);
            if (!protection.holds(session, generation.applyAsLong(session))) {
                destroyAll(session, id);
                throw new VaultException(
                        "A key made in " + access
                                + " came out with other protection or uses than were asked for, and was destroyed. Check the token's policy");
            }
            return id;
        });
    }

    private SubjectPublicKeyInfo publicKey(Session session, KeyId id, Algorithm algorithm) {
        long handle = new TokenObject(access, Ck.CKO_PUBLIC_KEY, id)
                .find(session)
                .orElseThrow(() -> new VaultException(
                        "The private key " + id + " in " + access + " has no public key of the same id"));
        SubjectPublicKeyInfo publicKey;
        try {
            publicKey = recipe(algorithm)
                    .publicKey(type -> session.attribute(handle, type).orElseThrow());
        } catch (CryptokiException e) {
            throw e;
        } catch (RuntimeException otherParameters) {
            throw Refusals.otherKind(access, id, algorithm);
        }
        if (!algorithm.fits(publicKey)) {
            throw Refusals.otherKind(access, id, algorithm);
        }
        return publicKey;
    }

    private void destroyAll(Session session, KeyId id) {
        List<Long> secrets = TokenObject.secrets(session, id);
        if (secrets.size() > 1) {
            throw Refusals.sharedId(access, id);
        }
        secrets.forEach(session::destroy);
        TokenObject.all(session, Ck.CKO_PUBLIC_KEY, id).forEach(session::destroy);
    }

    private static List<Long> objects(Session session, KeyId id) {
        return session.find(new Template().with(Ck.CKA_ID, id.bytes()));
    }

    private Recipe supported(Algorithm algorithm) {
        if (!supports(algorithm)) {
            throw unsupported(algorithm);
        }
        return recipe(algorithm);
    }

    private Recipe recipe(Algorithm algorithm) {
        return Recipe.of(algorithm).orElseThrow(() -> unsupported(algorithm));
    }

    private VaultException unsupported(Algorithm algorithm) {
        return new VaultException("Cannot use " + access + ": it does not support " + algorithm);
    }
}

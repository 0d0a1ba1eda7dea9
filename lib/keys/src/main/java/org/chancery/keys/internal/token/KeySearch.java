package org.chancery.keys.internal.token;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Digest;
import org.chancery.keys.ForeignKey;
import org.chancery.keys.KeyId;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.Session;
import org.chancery.keys.internal.cryptoki.Template;
import org.chancery.keys.verification.VerifyingKey;

/**
 * Looks for the private half of a public key, by attributes alone. What a private key says of itself decides; one that
 * says nothing is known by the public key or certificate that has its id.
 */
final class KeySearch {
    private static final HexFormat HEX = HexFormat.of();
    private static final int KEY_IN_V1_CERTIFICATE = 5;

    private final Access access;
    private final Session session;
    private final Recipe recipe;
    private final VerifyingKey wanted;

    KeySearch(Access access, Session session, Recipe recipe, VerifyingKey wanted) {
        this.access = access;
        this.session = session;
        this.recipe = recipe;
        this.wanted = wanted;
    }

    Optional<ForeignKey> locate() {
        Set<String> ids = idsOfCompanions();
        List<ForeignKey> found = session.find(keys(Ck.CKO_PRIVATE_KEY)).stream()
                .filter(key -> ownWord(key).orElseGet(() -> ids.contains(idOf(key))))
                .map(this::describe)
                .toList();
        if (found.size() > 1) {
            throw new VaultException("The key is in " + access + " more than once, with the ids "
                    + found.stream().map(key -> key.id().hex()).sorted().collect(Collectors.joining(" and "))
                    + ". Remove the copies with the vendor's tool");
        }
        return found.stream().findFirst();
    }

    /** Whether the token shows that this private key is another. Its silence proves nothing. */
    boolean rulesOut(long privateKey, KeyId id) {
        return !ownWord(privateKey).orElseGet(() -> {
            List<Long> publicKeys = session.find(keys(Ck.CKO_PUBLIC_KEY).with(Ck.CKA_ID, id.bytes()));
            return publicKeys.isEmpty() || publicKeys.stream().anyMatch(this::isPublicKey);
        });
    }

    private Template keys(long objectClass) {
        return new Template().with(Ck.CKA_CLASS, objectClass).with(Ck.CKA_KEY_TYPE, recipe.keyType());
    }

    private Optional<Boolean> ownWord(long privateKey) {
        return stated(privateKey, Ck.CKA_PUBLIC_KEY_INFO)
                .flatMap(info -> readable(() -> VerifyingKey.of(SubjectPublicKeyInfo.getInstance(info))))
                .filter(VerifyingKey::usable)
                .map(wanted::equals)
                .or(() -> readable(() ->
                        recipe.isPrivateHalf(type -> stated(privateKey, type).orElseThrow(), wanted)));
    }

    private Set<String> idsOfCompanions() {
        Stream<Long> publicKeys = session.find(keys(Ck.CKO_PUBLIC_KEY)).stream().filter(this::isPublicKey);
        Stream<Long> certificates = session.find(new Template().with(Ck.CKA_CLASS, Ck.CKO_CERTIFICATE)).stream()
                .filter(this::isCertificate);
        // Many tools name a key by its key identifier (RFC 5280, 4.2.1.2).
        String customary =
                HEX.formatHex(Digest.SHA_1.hash(wanted.info().getPublicKeyData().getBytes()));
        return Stream.concat(Stream.concat(publicKeys, certificates).map(this::idOf), Stream.of(customary))
                .collect(Collectors.toSet());
    }

    private boolean isPublicKey(long object) {
        return isWanted(() -> recipe.publicKey(type -> stated(object, type).orElseThrow()));
    }

    /** Goes straight to the key, since Bouncy Castle's own reader refuses some real certificates. */
    private boolean isCertificate(long object) {
        return isWanted(() -> {
            var certificate =
                    ASN1Sequence.getInstance(stated(object, Ck.CKA_VALUE).orElseThrow());
            var body = ASN1Sequence.getInstance(certificate.getObjectAt(0));
            int version = body.getObjectAt(0) instanceof ASN1TaggedObject ? 1 : 0;
            return SubjectPublicKeyInfo.getInstance(body.getObjectAt(KEY_IN_V1_CERTIFICATE + version));
        });
    }

    private boolean isWanted(Supplier<SubjectPublicKeyInfo> key) {
        return readable(key).map(VerifyingKey::of).filter(wanted::equals).isPresent();
    }

    /** Somebody else's damaged or incomplete object must not hide the key. */
    private static <T> Optional<T> readable(Supplier<T> reader) {
        try {
            return Optional.of(reader.get());
        } catch (CryptokiException e) {
            throw e;
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    private ForeignKey describe(long key) {
        String label = new String(stated(key, Ck.CKA_LABEL).orElse(new byte[0]), StandardCharsets.UTF_8);
        String which = "The private key '" + label + "' in " + access;
        KeyId id = ownId(key, which);
        if (!session.flag(key, Ck.CKA_SIGN).orElse(true)) {
            throw new VaultException(which + " may not sign. Set its CKA_SIGN with the vendor's tool");
        }
        boolean extractable = session.flag(key, Ck.CKA_EXTRACTABLE).orElse(true);
        boolean local = session.flag(key, Ck.CKA_LOCAL).orElse(false);
        boolean neverExtractable = session.flag(key, Ck.CKA_NEVER_EXTRACTABLE).orElse(false);
        return new ForeignKey(
                id,
                label,
                session.flag(key, Ck.CKA_SENSITIVE).orElse(false),
                extractable,
                local,
                extractable || !local || !neverExtractable);
    }

    private KeyId ownId(long key, String which) {
        String remedy =
                ". Give it and its public key an id of their own, with the vendor's tool or pkcs11-tool --set-id";
        String hex = idOf(key);
        if (hex.isEmpty() || hex.length() > 2 * KeyId.LONGEST) {
            throw new VaultException(
                    which + (hex.isEmpty() ? " has an empty" : " has too long a") + " CKA_ID" + remedy);
        }
        KeyId id = new KeyId(hex);
        if (TokenObject.secrets(session, id).size() > 1) {
            throw new VaultException(which + " shares its CKA_ID " + id + " with another key" + remedy);
        }
        return id;
    }

    private String idOf(long object) {
        return stated(object, Ck.CKA_ID).map(HEX::formatHex).orElse("");
    }

    private Optional<byte[]> stated(long object, long type) {
        return session.attribute(object, type).filter(value -> value.length > 0);
    }
}

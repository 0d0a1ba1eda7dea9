package org.chancery.service.vault;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.KeyId;
import org.chancery.keys.SealingKey;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Transactions;
import org.chancery.service.highwater.HighWater;
import org.springframework.stereotype.Component;

/** Makes keys, and lends each only to the operation that it was made for. Nothing here runs inside a transaction. */
@Component
public final class Keys {
    static final byte[] WITNESS = "witness".getBytes(StandardCharsets.US_ASCII);

    private final Vaults vaults;
    private final KeyRegister register;
    private final HighWater highWater;
    private final VaultMeters meters;
    private final Map<List<Place>, SigningKey> found = new ConcurrentHashMap<>();

    Keys(Vaults vaults, KeyRegister register, VaultMeters meters, HighWater highWater) {
        this.meters = meters;
        this.vaults = vaults;
        this.register = register;
        this.highWater = highWater;
    }

    /** The signing key to make. A wrappable one can go into the vendor's backup. */
    public record Order(Placement placement, KeyPurpose purpose, Algorithm algorithm, String label, boolean wrappable) {
        public Order(
                Vaults.Registered vault, KeyPurpose purpose, Algorithm algorithm, String label, boolean wrappable) {
            this(new Placement(vault, null), purpose, algorithm, label, wrappable);
        }
    }

    public NewKey<SigningKey> generate(Order order, Actor actor) {
        highWater.requireClear();
        Algorithm algorithm = order.algorithm();
        List<Place> places = order.placement().vaults(algorithm).stream()
                .map(vault -> new Place(vault, KeyId.random()))
                .toList();
        // A vault that is away fails the act before anything is intended.
        places.forEach(place -> vaults.open(place.vault()));
        UUID id = register.intend(places, order.purpose(), algorithm.name(), order.label(), actor);
        return make(id, () -> {
            SigningKey key = algorithm.join(IntStream.range(0, places.size())
                    .mapToObj(part -> generate(order, algorithm.parts().get(part), places.get(part)))
                    .toList());
            return new NewKey<>(register, id, key, encoded(key.publicKey()));
        });
    }

    private SigningKey generate(Order order, Algorithm part, Place place) {
        Vault vault = vaults.open(place.vault());
        String label = order.algorithm().composite() ? order.label() + " (half)" : order.label();
        SigningKey key = order.wrappable()
                ? vault.generateWrappable(place.handle(), label, part)
                : vault.generate(place.handle(), label, part);
        return meters.metered(place.vault(), key);
    }

    public NewKey<SealingKey> generatePersonalDataKey(Vaults.Registered vault, String label, Actor actor) {
        KeyId handle = KeyId.random();
        UUID id = register.intend(List.of(new Place(vault, handle)), KeyPurpose.PERSONAL_DATA, "AES-256", label, actor);
        return make(id, () -> {
            SealingKey key = vaults.open(vault).generateSealingKey(handle, label);
            return new NewKey<>(register, id, key, key.seal(WITNESS, WITNESS));
        });
    }

    public SigningKey signingKey(StoredKey key, KeyPurpose purpose) {
        Transactions.requireNone();
        highWater.requireClear();
        if (key.purpose() != purpose) {
            throw new IllegalStateException("The key " + key.id() + " serves " + key.purpose() + ", not " + purpose);
        }
        if (!key.live()) {
            throw Problem.conflict("Nothing more is signed with " + key.describe() + ": it is " + key.state() + ".");
        }
        // A key of an activated vault is worthless once the ceremony ends.
        return key.vaults().stream().anyMatch(vaults::activated)
                ? find(key)
                : found.computeIfAbsent(key.places(), _ -> find(key));
    }

    /** After a failure: the key is looked up in its vault again before it is next lent. */
    public void forget(StoredKey key) {
        found.remove(key.places());
    }

    /** The key that seals the batches' own keys. */
    public SealingKey personalDataKey() {
        StoredKey key = register.only(KeyPurpose.PERSONAL_DATA);
        return vaults.open(key.vault()).findSealingKey(key.handle()).orElseThrow(() -> missing(key, key.vault()));
    }

    static byte[] encoded(SubjectPublicKeyInfo key) {
        try {
            return key.getEncoded(ASN1Encoding.DER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private SigningKey find(StoredKey key) {
        Algorithm algorithm = key.algorithm();
        List<SubjectPublicKeyInfo> publicKeys = algorithm.split(key.publicKey());
        var parts = new ArrayList<SigningKey>();
        for (Place place : key.places()) {
            parts.add(vaults.open(place.vault())
                    .find(place.handle(), algorithm.parts().get(parts.size()), publicKeys.get(parts.size()))
                    .map(part -> meters.metered(place.vault(), part))
                    .orElseThrow(() -> missing(key, place.vault())));
        }
        return algorithm.join(parts);
    }

    private <K> NewKey<K> make(UUID id, Supplier<NewKey<K>> maker) {
        try {
            return maker.get();
        } catch (RuntimeException e) {
            register.destroyUnlessKept(id);
            throw e;
        }
    }

    private static VaultException missing(StoredKey key, Vaults.Registered vault) {
        return new VaultException(
                "The vault " + vault.name() + " does not hold " + key.describe() + ". Is it the right token?");
    }
}

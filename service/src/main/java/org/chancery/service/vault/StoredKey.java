package org.chancery.service.vault;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Words;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;

/**
 * A key as the database knows it. A composite has two entries, so that each half can be moved or destroyed by itself. The
 * first stands for the whole key, and says where the ML-DSA half is.
 *
 * @param handle its {@code CKA_ID}
 * @param witness what tells it from any other: its public key, or for a sealing key something that it sealed
 * @param classicalHalf in a composite's first entry
 * @param halfOf in a composite's second entry, the first one's id
 */
public record StoredKey(
        UUID id,
        Vaults.Registered vault,
        KeyId handle,
        String label,
        KeyPurpose purpose,
        String algorithmName,
        State state,
        byte[] witness,
        @Nullable Place classicalHalf,
        @Nullable UUID halfOf) {

    /** What {@link #read} needs of {@code vault_keys k}. */
    public static final String COLUMNS = """
            k.id as key_id, k.vault, k.vault_kind, k.handle, k.label, k.purpose, k.algorithm, k.state as key_state,
            k.witness, k.half_of,
            (select array[h.vault, h.vault_kind::text, h.handle] from vault_keys h where h.half_of = k.id) as classical_half\
            """;

    /** Only a live key is ever lent. */
    public enum State {
        INTENDED,
        LIVE,
        RETIRED,
        DESTROYING,
        DESTROYED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public static StoredKey read(Row row) {
        return new StoredKey(
                row.id("key_id"),
                new Vaults.Registered(row.text("vault"), row.word("vault_kind", VaultFile.Kind.class)),
                new KeyId(row.text("handle")),
                row.text("label"),
                row.word("purpose", KeyPurpose.class),
                row.text("algorithm"),
                row.word("key_state", State.class),
                row.bytes("witness"),
                row.orNull("classical_half", column -> place(row.texts(column))),
                row.orNull("half_of", row::id));
    }

    private static Place place(List<String> columns) {
        VaultFile.Kind kind = Words.parse(VaultFile.Kind.class, columns.get(1)).orElseThrow();
        return new Place(new Vaults.Registered(columns.getFirst(), kind), new KeyId(columns.getLast()));
    }

    /** One for each of the algorithm's {@linkplain Algorithm#parts parts}. */
    List<Place> places() {
        var own = new Place(vault, handle);
        return classicalHalf == null ? List.of(own) : List.of(own, classicalHalf);
    }

    /** All that must be open for it to sign. */
    public List<Vaults.Registered> vaults() {
        return places().stream().map(Place::vault).distinct().toList();
    }

    /** The name of the vault that holds a composite's classical half. */
    public @Nullable String classicalVault() {
        return classicalHalf == null ? null : classicalHalf.vault().name();
    }

    /** Which of the algorithm's parts this entry's vault holds. */
    int part() {
        return halfOf == null ? 0 : 1;
    }

    /** Whether the vault holds this entry's part of the key. Signs nothing, and throws if the vault shows it to be another. */
    public boolean liesIn(Vault opened) {
        if (purpose == KeyPurpose.PERSONAL_DATA) {
            return opened.findSealingKey(handle)
                    .map(key -> key.open(witness, Keys.WITNESS))
                    .isPresent();
        }
        Algorithm own = algorithm().parts().get(part());
        return opened.find(handle, own, algorithm().split(publicKey()).get(part()))
                .isPresent();
    }

    public boolean live() {
        return state == State.LIVE;
    }

    public Algorithm algorithm() {
        return Algorithms.named(algorithmName);
    }

    SubjectPublicKeyInfo publicKey() {
        return SubjectPublicKeyInfo.getInstance(witness);
    }

    public String describe() {
        return describe(places());
    }

    /** Only what this entry's vault holds. */
    public String describePart() {
        String half = halfOf != null ? "the classical half of " : classicalHalf != null ? "the ML-DSA half of " : "";
        return half + describe(List.of(places().getFirst()));
    }

    private String describe(List<Place> places) {
        String where = places.stream().map(Place::toString).collect(Collectors.joining(" and "));
        return "the %s key '%s' (%s, %s)".formatted(purpose, label, algorithmName, where);
    }
}

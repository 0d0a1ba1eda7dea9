package org.chancery.icao.internal.anchoring;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/**
 * CSCA keys, trusted or not, searched for those that made a signature. Every key that an object points to is tried, since
 * anybody can craft a second key under which a given signature is valid, and that must not hide the first.
 */
public final class Keyring {
    private final Map<AnchorId, VerifyingKey> keys = new HashMap<>();
    private final Map<KeyIdentifier, Set<AnchorId>> byIdentifier = new HashMap<>();
    private final Map<Name, Set<AnchorId>> byName = new HashMap<>();

    /** Whom an object names as its signer, and how to put that to the test. */
    public record Claim(Name issuer, Optional<KeyIdentifier> authority, Function<VerifyingKey, Verdict> test) {
        public static Claim of(Certificate certificate) {
            return new Claim(certificate.issuer(), certificate.authorityKeyIdentifier(), certificate::verify);
        }

        public static Claim of(Crl crl) {
            return new Claim(crl.issuer(), crl.authorityKeyIdentifier(), crl::verify);
        }
    }

    /** Returns whether the key, or this name or identifier for it, is new. */
    public boolean add(Certificate csca, AnchorId id) {
        keys.putIfAbsent(id, csca.key());
        boolean newIdentifier = byIdentifier
                .computeIfAbsent(csca.keyIdentifier(), _ -> new LinkedHashSet<>())
                .add(id);
        boolean newName = byName.computeIfAbsent(csca.subject(), _ -> new LinkedHashSet<>())
                .add(id);
        return newIdentifier || newName;
    }

    public Set<KeyIdentifier> identifiers() {
        return Set.copyOf(byIdentifier.keySet());
    }

    public Set<Name> names() {
        return Set.copyOf(byName.keySet());
    }

    /** For a root or a link. Many roots name no key, and trying their own first spares trying their namesakes. */
    public Set<AnchorId> signersOf(Certificate csca, AnchorId own) {
        Claim claim = Claim.of(csca);
        if (claim.authority().isPresent()) {
            return signersOf(claim, Set.of());
        }
        return csca.verify(csca.key()).isValid() ? Set.of(own) : search(claim, Set.of(), Set.of(own));
    }

    /** Those known already, and the further ones here. No key is tried twice. */
    public Set<AnchorId> signersOf(Claim claim, Set<AnchorId> known) {
        return search(claim, known, known);
    }

    private Set<AnchorId> search(Claim claim, Set<AnchorId> known, Set<AnchorId> triedBefore) {
        var signers = new HashSet<>(known);
        var tried = new HashSet<>(triedBefore);
        Consumer<AnchorId> attempt = id -> {
            if (tried.add(id)
                    && claim.test().apply(Objects.requireNonNull(keys.get(id))).isValid()) {
                signers.add(id);
            }
        };
        claim.authority().map(byIdentifier::get).orElse(Set.of()).forEach(attempt);
        if (signers.isEmpty() || claim.authority().isEmpty()) {
            byName.getOrDefault(claim.issuer(), Set.of()).forEach(attempt);
        }
        return Set.copyOf(signers);
    }
}

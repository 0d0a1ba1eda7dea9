package org.chancery.service.csca.web;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.keys.Standing;
import org.chancery.service.csca.CscaKey;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;

record KeyView(
        UUID id,
        Line line,
        int generation,
        CscaKey.State state,
        String algorithm,
        Standing standing,
        @Nullable UUID key,
        @Nullable String vault,
        @Nullable String classicalVault,
        List<String> waivers,
        @Nullable Instant backedUpAt,
        @Nullable Instant notifiedAt,
        @Nullable Instant activatedAt,
        CertificateView root,
        @Nullable CertificateView link) {

    static KeyView of(CscaKey generation) {
        Optional<StoredKey> key = Optional.ofNullable(generation.key());
        return new KeyView(
                generation.id(),
                generation.line(),
                generation.generation(),
                generation.state(),
                key.map(StoredKey::algorithmName)
                        .orElse(generation.root().certificate().key().description()),
                key.map(stored -> stored.algorithm().standing())
                        .orElse(generation.line() == Line.CLASSICAL ? Standing.ICAO : Standing.STANDARD),
                key.map(StoredKey::id).orElse(null),
                key.map(stored -> stored.vault().name()).orElse(null),
                key.map(StoredKey::classicalVault).orElse(null),
                generation.waivers(),
                generation.backedUpAt(),
                generation.notifiedAt(),
                generation.activatedAt(),
                CertificateView.of(generation.root()),
                generation.link() == null ? null : CertificateView.of(generation.link()));
    }
}

package org.chancery.service.pkd;

import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;

/**
 * A signer of master lists or of deviation lists.
 *
 * @param turn its place in a rotation, if one made it
 */
public record ListSigner(
        UUID id,
        ListKind kind,
        Line line,
        StoredKey key,
        byte[] csr,
        @Nullable Certificate certificate,
        @Nullable Turn turn) {
    /** The period is the one that was asked for. */
    public record Turn(UUID rotation, Interval period) {}

    /** What its certificate allows, and until that comes, what its rotation has asked for. */
    public Optional<Interval> usage() {
        return Optional.ofNullable(certificate)
                .map(issued -> issued.keyUsagePeriod().orElse(issued.validity()))
                .or(() -> Optional.ofNullable(turn).map(Turn::period));
    }

    /** A classical list is never signed with a post-quantum key, nor the reverse. */
    public boolean maySign(Instant now) {
        return certificate != null
                && Line.of(key.algorithm()) == line
                && usage().filter(usage -> usage.contains(now)).isPresent();
    }

    boolean madeBy(ListRotation rotation) {
        return turn != null && turn.rotation().equals(rotation.id());
    }

    Certificate certified() {
        return Objects.requireNonNull(certificate);
    }

    String describe() {
        return "the " + key.algorithm() + " list signer " + id;
    }
}

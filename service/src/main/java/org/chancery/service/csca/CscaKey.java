package org.chancery.service.csca;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.exchange.Message;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;

/**
 * One generation of a line.
 *
 * @param key absent for an earlier generation that was adopted without its key
 * @param waivers the lint rules that what it signs may break, because its adopted certificate forces that
 */
public record CscaKey(
        UUID id,
        Line line,
        int generation,
        @Nullable StoredKey key,
        IssuedCertificate root,
        @Nullable IssuedCertificate link,
        List<String> waivers,
        @Nullable Instant backedUpAt,
        @Nullable Instant notifiedAt,
        @Nullable Instant activatedAt) {

    /** The stages of a key's life, in order. */
    public enum State {
        GENERATED,
        BACKED_UP,
        NOTIFIED,
        ACTIVE,
        RETIRED,
        DESTROYED;

        public boolean staged() {
            return compareTo(ACTIVE) < 0;
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public State state() {
        if (key == null || !key.live()) {
            return key != null && key.state() == StoredKey.State.DESTROYED ? State.DESTROYED : State.RETIRED;
        }
        if (activatedAt != null) {
            return State.ACTIVE;
        }
        if (notifiedAt != null) {
            return State.NOTIFIED;
        }
        return backedUpAt == null ? State.GENERATED : State.BACKED_UP;
    }

    /** Of a generation that has its key. */
    StoredKey privateKey() {
        return Objects.requireNonNull(key);
    }

    Certificate certificate() {
        return root.certificate();
    }

    <T> Checked<T> prepare(Function<Csca, Draft<T>> draft) {
        return draft.apply(new Csca(certificate(), privateKey().algorithm())).check(Set.copyOf(waivers));
    }

    <T> Verified<T> sign(Checked<T> checked, Keys keys) {
        return checked.sign(keys.signingKey(privateKey(), KeyPurpose.CSCA));
    }

    Interval validity() {
        return certificate().validity();
    }

    Interval usage() {
        return certificate().keyUsagePeriod().orElse(validity());
    }

    /** After its private key usage period a key still signs CRLs, and the link that ends its time. A revoked one only CRLs. */
    void requireInUse(Instant now) {
        if (root.revokedAt() != null) {
            throw Problem.conflict("The " + line + " line's key is revoked. The line needs a new one.");
        }
        if (!usage().contains(now)) {
            throw Problem.conflict(
                    "The " + line + " line's key may sign certificates only from " + usage() + ". Roll it over.");
        }
    }

    void require(State needed) {
        if (state() != needed) {
            throw Problem.conflict("The key is " + state() + ", and this step needs it " + needed + ".");
        }
    }

    Message.KeyPublished announcement() {
        return new Message.KeyPublished(
                line,
                certificate().encoded(),
                link == null ? null : link.certificate().encoded());
    }

    String describe() {
        return "%s (generation %d of the %s line)".formatted(certificate().subject(), generation, line);
    }
}

package org.chancery.service.csca;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Ids;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Watch;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.Vaults;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** What the CSCA does by itself as time passes, and what it warns of where it cannot. */
@Component
final class Upkeep implements Watch {
    private static final Duration RENEW_AHEAD = Duration.ofDays(30);
    private static final Duration ROLLOVER_AHEAD = Duration.ofDays(180);

    // Leaves a new line's first CRL to the officers who are setting it up.
    private static final Duration FIRST_CRL_AFTER = Duration.ofDays(1);

    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final StoredCrls stored;
    private final Crls crls;
    private final Vaults vaults;
    private final KeyRegister register;
    private final Clock clock;

    Upkeep(
            CscaKeys cscaKeys,
            Certificates certificates,
            StoredCrls stored,
            Crls crls,
            Vaults vaults,
            KeyRegister register,
            Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.stored = stored;
        this.crls = crls;
        this.vaults = vaults;
        this.register = register;
        this.clock = clock;
    }

    @Bean
    Chore keepLines() {
        return new Chore(
                "keep-lines",
                Duration.ofMinutes(1),
                () -> cscaKeys.active()
                        .forEach(key -> Chore.attempt("keep the " + key.line() + " line", () -> keep(key))));
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return cscaKeys.active().stream()
                .flatMap(key -> Stream.of(crlWarning(key, now), rolloverWarning(key, now)))
                .flatMap(Optional::stream)
                .toList();
    }

    private void keep(CscaKey key) {
        Instant now = clock.instant();
        if (now.isAfter(key.usage().notAfter())
                && !certificates.hasValidSigners(key.line(), now)
                && cscaKeys.staged(key.line()).isEmpty()
                && replaced(key)) {
            register.retire(key.privateKey(), "the line's last document has expired", Actor.SYSTEM);
        } else if (crlDue(key, now) && crls.spaced(key.line()) && !vaults.needsPerson(key.privateKey())) {
            crls.issue(Ids.next(), key.line(), Actor.SYSTEM);
        }
    }

    /** A CSCA's last key stays, for the link that would revive it. */
    private boolean replaced(CscaKey key) {
        return cscaKeys.active().stream()
                .anyMatch(other ->
                        other.usage().notAfter().isAfter(key.usage().notAfter()) && other.line() == Line.POST_QUANTUM);
    }

    private boolean crlDue(CscaKey key, Instant now) {
        return stored.latest(key.line())
                .map(last -> outdated(last, key) || !now.plus(RENEW_AHEAD).isBefore(last.nextUpdate()))
                .orElseGet(() ->
                        now.isAfter(Objects.requireNonNull(key.activatedAt()).plus(FIRST_CRL_AFTER)));
    }

    private boolean outdated(IssuedCrl last, CscaKey key) {
        return !last.issuer().equals(key.id())
                || last.entries() != stored.revoked(key.line()).size();
    }

    private Optional<Warning> crlWarning(CscaKey key, Instant now) {
        Optional<IssuedCrl> last = stored.latest(key.line());
        if (last.isEmpty()) {
            return Optional.of(new Warning("crl-due", "The " + key.line() + " line has no CRL yet.", now));
        }
        if (outdated(last.get(), key)) {
            return Optional.of(new Warning(
                    "crl-due",
                    "The " + key.line() + " line's CRL lacks a revocation, or is from its previous key.",
                    now));
        }
        return Watch.crlDue("CSCA", key.line(), last.get().nextUpdate(), now);
    }

    private Optional<Warning> rolloverWarning(CscaKey key, Instant now) {
        Instant end = key.root().revokedAt() == null
                ? key.usage().notAfter()
                : key.root().revokedAt();
        if (now.plus(ROLLOVER_AHEAD).isBefore(end) || (replaced(key) && now.isAfter(end))) {
            return Optional.empty();
        }
        String next = cscaKeys.staged(key.line())
                .map(staged -> "Its successor is " + staged.state() + ".")
                .orElse("A rollover takes 90 days' notice.");
        return Optional.of(new Warning(
                "rollover-due",
                "The " + key.line() + " line's key certifies signers only until " + end + ". " + next,
                end));
    }
}

package org.chancery.service.csca;

import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Signs each line's CRLs (Doc 9303 Part 12, 4.1.5). A CRL bears the time of its signing, never a later one. */
@Component
public final class Crls {
    private static final Duration LONGEST_INTERVAL = Duration.ofDays(90);
    private static final Duration SHORTEST_INTERVAL = Duration.ofDays(2);

    private final StoredCrls stored;
    private final CscaKeys cscaKeys;
    private final Keys keys;
    private final Vaults vaults;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Crls(
            StoredCrls stored,
            CscaKeys cscaKeys,
            Keys keys,
            Vaults vaults,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.stored = stored;
        this.cscaKeys = cscaKeys;
        this.keys = keys;
        this.vaults = vaults;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    record Signed(CscaKey issuer, Verified<Crl> crl, boolean early) {}

    /** Needs no approval: a CRL says only what was decided before. */
    public IssuedCrl issue(UUID id, Line line, Actor actor) {
        if (vaults.needsPerson(cscaKeys.signing(line).privateKey())) {
            throw Problem.conflict("The " + line + " line's vault opens only for a ceremony: chancery csca issue");
        }
        Signed signed = sign(line, List.of(), /* overrideSpacing= */ false);
        return transactions.get(() -> {
            IssuedCrl crl = publish(id, signed);
            audit.record(actor, "crl.issued", id, Map.of("what", crl.describe()));
            return crl;
        });
    }

    /** Whether 48 hours have passed since the line's last CRL. */
    boolean spaced(Line line) {
        return stored.latest(line)
                .map(last -> !clock.instant().isBefore(last.thisUpdate().plus(SHORTEST_INTERVAL)))
                .orElse(true);
    }

    String check(Line line, boolean overrideSpacing) {
        prepare(cscaKeys.signing(line), List.of(), overrideSpacing);
        return "Issue the " + line + " line's next CRL"
                + (overrideSpacing ? ", EVEN WITHIN 48 HOURS OF THE LAST." : ".");
    }

    /** With the stored revocations, and those that will be stored with it. */
    Signed sign(Line line, List<Crl.Entry> newlyRevoked, boolean overrideSpacing) {
        CscaKey issuer = cscaKeys.signing(line);
        boolean early = !spaced(line);
        return new Signed(issuer, issuer.sign(prepare(issuer, newlyRevoked, overrideSpacing), keys), early);
    }

    UUID store(Signed signed, Approved approved) {
        IssuedCrl crl = publish(Ids.next(), signed);
        approved.record(signed.early() ? "crl.issued-early" : "crl.issued", crl.id(), crl.describe());
        return crl.id();
    }

    private IssuedCrl publish(UUID id, Signed signed) {
        Line line = signed.issuer().line();
        cscaKeys.lock();
        IssuedCrl crl = IssuedCrl.of(
                id,
                line,
                cscaKeys.signing(line, signed.issuer().id()).id(),
                signed.crl().value());
        if (crl.entries() != stored.revoked(line).size()) {
            throw Problem.conflict(
                    "A certificate was revoked while the " + line + " line's CRL was being signed. Try again.");
        }
        stored.publish(crl);
        return crl;
    }

    private Checked<Crl> prepare(CscaKey issuer, List<Crl.Entry> newlyRevoked, boolean overrideSpacing) {
        Line line = issuer.line();
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Optional<IssuedCrl> last = stored.latest(line);
        last.ifPresent(crl -> requireSpacing(crl, now, overrideSpacing));
        // From the same reading as the spacing, so that two CRLs at once get one number, and only one is stored.
        long used = Math.max(last.map(IssuedCrl::number).orElse(0L), stored.passedNumber(line));
        BigInteger number = BigInteger.valueOf(used + 1);
        List<Crl.Entry> revoked = Stream.concat(stored.revoked(line).stream(), newlyRevoked.stream())
                .toList();
        return issuer.prepare(csca -> csca.crl(number, now, now.plus(LONGEST_INTERVAL), revoked, formerNames(issuer)));
    }

    private List<Name> formerNames(CscaKey issuer) {
        return cscaKeys.generations(issuer.line()).stream()
                .filter(key -> key.activatedAt() != null)
                .map(key -> key.certificate().subject())
                .filter(name -> !name.equals(issuer.certificate().subject()))
                .distinct()
                .toList();
    }

    private static void requireSpacing(IssuedCrl last, Instant now, boolean overridden) {
        if (now.isBefore(last.thisUpdate())) {
            throw Problem.conflict("The clock says %s, which is before the %s line's last CRL, of %s."
                    .formatted(now, last.line(), last.thisUpdate()));
        }
        Instant earliest = last.thisUpdate().plus(SHORTEST_INTERVAL);
        if (now.isBefore(earliest) && !overridden) {
            throw Problem.conflict(
                    "Doc 9303 allows one CRL in 48 hours. The %s line's next may be issued at %s, or sooner by a ceremony (--override-spacing)."
                            .formatted(last.line(), earliest));
        }
    }
}

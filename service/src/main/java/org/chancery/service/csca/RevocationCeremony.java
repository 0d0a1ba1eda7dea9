package org.chancery.service.csca;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Revokes a certificate, and issues the CRL with it where the spacing allows. */
@Component
public final class RevocationCeremony implements CeremonyKind<RevocationCeremony.Plan> {
    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final StoredCrls stored;
    private final Crls crls;
    private final Exchange exchange;
    private final Clock clock;

    RevocationCeremony(
            CscaKeys cscaKeys,
            Certificates certificates,
            StoredCrls stored,
            Crls crls,
            Exchange exchange,
            Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.stored = stored;
        this.crls = crls;
        this.exchange = exchange;
        this.clock = clock;
    }

    /**
     * The reason goes on record, but not into the CRL, which may carry none.
     *
     * @param fingerprints of the certificates whose documents will fail: the signer's, or each voided CSCA key's root
     */
    public record Plan(UUID certificate, List<String> fingerprints, String reason, boolean overrideSpacing) {}

    public Plan settle(UUID certificate, String reason, boolean overrideSpacing) {
        return new Plan(certificate, fingerprints(certificates.get(certificate)), reason, overrideSpacing);
    }

    @Override
    public String name() {
        return "revocation";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(Plan plan) {
        return publishers(affected(certificates.get(plan.certificate()))).stream()
                .flatMap(key -> key.privateKey().vaults().stream())
                .toList();
    }

    @Override
    public String check(Plan plan) {
        IssuedCertificate target = certificates.get(plan.certificate());
        if (target.revokedAt() != null) {
            throw Problem.conflict("That certificate was revoked at " + target.revokedAt() + ".");
        }
        if (!fingerprints(target).equals(plan.fingerprints())) {
            throw Problem.conflict("That key linked a successor after this was requested. Request it anew.");
        }
        if (publishers(affected(target)).isEmpty()) {
            throw Problem.conflict("The " + target.line() + " line has no active key that could sign the CRL.");
        }
        String effect = switch (target.profile()) {
            case DOCUMENT_SIGNER -> "Every document that it signed will fail at the border.";
            case MASTER_LIST_SIGNER, DEVIATION_LIST_SIGNER -> "Every list that it signed will fail.";
            case ROOT, LINK ->
                "THIS VOIDS THESE CSCA KEYS, ALL THAT THEY SIGNED, AND EVERY DOCUMENT UNDER THEM: "
                        + voided(target).stream().map(CscaKey::describe).collect(Collectors.joining("; ")) + ".";
        };
        String when = plan.overrideSpacing()
                ? "at once, EVEN WITHIN 48 HOURS OF THE LAST"
                : "at once, unless the last is less than 48 hours old";
        return "%s is revoked for good. %s The CRL is issued %s. The reason given: %s"
                .formatted(
                        IssuedCertificate.describe(target.profile(), target.certificate()),
                        effect,
                        when,
                        plan.reason().replaceAll("\\s+", " "));
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        IssuedCertificate target = certificates.get(plan.certificate());
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        List<IssuedCertificate> affected = affected(target);
        List<Crls.Signed> lists = publishers(affected).stream()
                .map(CscaKey::line)
                .filter(line -> plan.overrideSpacing() || crls.spaced(line))
                .map(line -> crls.sign(line, entries(affected, line, now), plan.overrideSpacing()))
                .toList();
        approved.commit(() -> {
            cscaKeys.lock();
            if (!affected(target).equals(affected)) {
                throw Problem.conflict(
                        "The CSCA signed or revoked another certificate meanwhile. Execute this ceremony again.");
            }
            affected.forEach(issued -> revoke(issued, now, approved));
            lists.forEach(signed -> crls.store(signed, approved));
            if (lists.size() < publishers(affected).size()) {
                approved.record("crl.held-back", target.id(), "A CRL is held back until 48 hours after the last");
            }
            return target.id();
        });
    }

    /** A CSCA certificate takes its key with it, and each successor that this linked (Doc 9303 Part 12, 4.1.5.1). */
    private List<CscaKey> voided(IssuedCertificate target) {
        if (!target.profile().isCsca()) {
            return List.of();
        }
        KeyIdentifier revoked = KeyIdentifier.of(target.certificate().publicKey());
        var voided = new LinkedHashMap<UUID, CscaKey>();
        // A link's issuer always comes before its subject in this order.
        for (Line line : Line.values()) {
            for (CscaKey key : cscaKeys.generations(line)) {
                if (KeyIdentifier.of(key.certificate().publicKey()).equals(revoked)
                        || (key.link() != null && voided.containsKey(key.link().issuer()))) {
                    voided.put(key.id(), key);
                }
            }
        }
        return List.copyOf(voided.values());
    }

    private List<IssuedCertificate> affected(IssuedCertificate target) {
        Stream<IssuedCertificate> signed =
                voided(target).stream().flatMap(key -> certificates.standing(key.id(), clock.instant()).stream());
        Stream<IssuedCertificate> links = voided(target).stream()
                .flatMap(key -> Stream.ofNullable(key.link()))
                .filter(link -> link.revokedAt() == null);
        return Stream.of(Stream.of(target), signed, links)
                .flatMap(part -> part)
                .distinct()
                .toList();
    }

    private List<String> fingerprints(IssuedCertificate target) {
        List<CscaKey> voided = voided(target);
        return voided.isEmpty()
                ? List.of(target.certificate().fingerprint())
                : voided.stream().map(key -> key.certificate().fingerprint()).toList();
    }

    /** The keys that sign the CRLs on which these belong. A revoked key may sign that last CRL. */
    private List<CscaKey> publishers(List<IssuedCertificate> affected) {
        return cscaKeys.active().stream()
                .filter(key -> affected.stream().anyMatch(issued -> issued.line() == key.line()))
                .toList();
    }

    private static List<Crl.Entry> entries(List<IssuedCertificate> affected, Line line, Instant now) {
        return affected.stream()
                .filter(issued -> issued.line() == line)
                .map(issued -> new Crl.Entry(issued.certificate().serial(), now))
                .distinct()
                .toList();
    }

    private void revoke(IssuedCertificate issued, Instant now, Approved approved) {
        stored.revoke(issued.line(), new Crl.Entry(issued.certificate().serial(), now), approved.ceremony());
        exchange.send(new Message.CertificateRevoked(issued.line(), issued.serial()));
        approved.record(
                "certificate.revoked",
                issued.id(),
                IssuedCertificate.describe(issued.profile(), issued.certificate()) + ", revoked");
    }
}

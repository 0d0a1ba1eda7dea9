package org.chancery.service.signer;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.chancery.icao.cms.SecurityObjectSet;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.LintFailure;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.icao.signing.Verified;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Signs security objects, never past a Document Signer's limits in time or count. */
@Component
public final class Signing {
    private static final Logger LOG = LoggerFactory.getLogger(Signing.class);
    private static final int MOST_FRUITLESS_ROUNDS = 5;

    private final DocumentSigners signers;
    private final Rotations rotations;
    private final Modes modes;
    private final Keys keys;
    private final SigningMeters meters;
    private final Clock clock;
    private final Setbacks setbacks = new Setbacks(System::nanoTime);
    private final Map<Team.Identity, SodIssuer> issuers = new ConcurrentHashMap<>();

    Signing(DocumentSigners signers, Rotations rotations, Modes modes, Keys keys, Clock clock, SigningMeters meters) {
        this.meters = meters;
        this.signers = signers;
        this.rotations = rotations;
        this.modes = modes;
        this.keys = keys;
        this.clock = clock;
    }

    /**
     * A document's security objects, verified, and not to be released until they are stored.
     *
     * @param signers one, or a hybrid's classical signer and then its post-quantum one
     */
    public record Signature<D>(D document, List<Ds> signers, Verified<SecurityObjectSet> securityObjects) {
        public List<UUID> signerIds() {
            return signers.stream().map(Ds::id).toList();
        }
    }

    /** What was signed, and why the rest was not. */
    public record Run<D>(List<Signature<D>> signatures, Optional<Problem> obstacle) {}

    /** Who can sign for the facility now, after its rotations have had the chance to fill a gap. */
    public Shift shift(Facility facility) {
        Shift shift = current(facility);
        if (!shift.hasVacancy()) {
            return shift;
        }
        rotations.supply(facility.name());
        return current(facility);
    }

    /** Signs as many of the documents as the facility can, going on to the next signer where one reaches its limit. */
    public <D extends Signable> Run<D> sign(Facility facility, List<D> documents) {
        return sign(facility, documents, () -> false);
    }

    /** The same, until it is told to break off. That is no obstacle: the run is only shorter. */
    public <D extends Signable> Run<D> sign(Facility facility, List<D> documents, BooleanSupplier breakOff) {
        return meters.measure(facility, () -> attempt(facility, documents, breakOff));
    }

    private <D extends Signable> Run<D> attempt(Facility facility, List<D> documents, BooleanSupplier breakOff) {
        var signatures = new ArrayList<Signature<D>>();
        try {
            signDespiteOneFailure(facility, documents, signatures, breakOff);
            return new Run<>(signatures, Optional.empty());
        } catch (Problem obstacle) {
            return new Run<>(signatures, Optional.of(obstacle));
        } catch (VaultException e) {
            return new Run<>(
                    signatures,
                    Optional.of(new Problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()))));
        } catch (LintFailure e) {
            return new Run<>(signatures, Optional.of(Problem.conflict(String.valueOf(e.getMessage()))));
        }
    }

    private Shift current(Facility facility) {
        List<Ds> active = signers.active(facility, clock.instant());
        return new Shift(facility, active, modes.of(facility), LocalDate.now(clock), this::issuer);
    }

    private SodIssuer issuer(Team team) {
        return issuers.computeIfAbsent(team.identity(), _ -> team.issuer());
    }

    /** One lost session or one wrong signature is no reason to keep a line waiting. */
    private <D extends Signable> void signDespiteOneFailure(
            Facility facility, List<D> documents, List<Signature<D>> signatures, BooleanSupplier breakOff) {
        try {
            signAll(facility, documents, signatures, breakOff);
        } catch (VaultException e) {
            LOG.warn("A vault failed, and is tried once more: {}", e.getMessage());
            Set<D> signed = signatures.stream().map(Signature::document).collect(Collectors.toSet());
            signAll(
                    facility,
                    documents.stream()
                            .filter(document -> !signed.contains(document))
                            .toList(),
                    signatures,
                    breakOff);
        }
    }

    private <D extends Signable> void signAll(
            Facility facility, List<D> documents, List<Signature<D>> signatures, BooleanSupplier breakOff) {
        List<D> remaining = documents;
        List<UUID> lastSigners = List.of();
        for (int fruitless = 0; ; ) {
            Shift shift = current(facility);
            List<D> left = signRound(shift, remaining, signatures, breakOff);
            if (left.isEmpty() || breakOff.getAsBoolean()) {
                return;
            }
            // Other threads may take a new key's whole quota before this one gets any.
            boolean stuck = left.size() == remaining.size() && shift.signers().equals(lastSigners);
            fruitless = stuck ? fruitless + 1 : 0;
            if (fruitless == MOST_FRUITLESS_ROUNDS) {
                throw shift.obstacle(left.getFirst());
            }
            remaining = left;
            lastSigners = shift.signers();
            rotations.supply(facility.name());
        }
    }

    /** Returns the documents that are left for other signers. */
    private <D extends Signable> List<D> signRound(
            Shift shift, List<D> documents, List<Signature<D>> signatures, BooleanSupplier breakOff) {
        var left = new ArrayList<D>();
        var byTeam = new LinkedHashMap<Team.Identity, Assignment<D>>();
        for (D document : documents) {
            shift.team(document)
                    .ifPresentOrElse(
                            team -> byTeam.computeIfAbsent(
                                            team.identity(), _ -> new Assignment<>(team, new ArrayList<>()))
                                    .documents()
                                    .add(document),
                            () -> left.add(document));
        }
        for (Assignment<D> assignment : byTeam.values()) {
            int signed = signWith(assignment.team(), assignment.documents(), signatures, breakOff);
            left.addAll(assignment
                    .documents()
                    .subList(signed, assignment.documents().size()));
        }
        return left;
    }

    private record Assignment<D>(Team team, List<D> documents) {}

    /** Returns how many of the documents, from the first, the team's quota and time allowed. */
    private <D extends Signable> int signWith(
            Team team, List<D> documents, List<Signature<D>> signatures, BooleanSupplier breakOff) {
        Team.Identity identity = team.identity();
        setbacks.requireRested(identity);
        SodIssuer issuer = issuer(team);
        List<SigningKey> signingKeys = team.members().stream()
                .map(ds -> keys.signingKey(ds.key(), KeyPurpose.DOCUMENT_SIGNER))
                .toList();
        try (var quota = new Reservation(signers, team, documents.size())) {
            while (quota.hasMore() && team.maySignAt(clock.instant()) && !breakOff.getAsBoolean()) {
                D document = documents.get(quota.used());
                Checked<SecurityObjectSet> checked =
                        issuer.draft(document.dataGroupHashes()).check();
                // Counted first: a call that fails may still have signed.
                quota.use();
                signatures.add(new Signature<>(document, team.members(), checked.sign(signingKeys)));
                setbacks.signed(identity);
            }
            return quota.used();
        } catch (VaultException e) {
            // The next try must find the keys again before it reserves, so an absent HSM does not drain a limit.
            team.members().forEach(ds -> keys.forget(ds.key()));
            setbacks.failed(identity, e);
            throw e;
        }
    }
}

package org.chancery.service.signer;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.chancery.icao.cms.SecurityObjectSet;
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
    private final Quotas quotas;
    private final Rotations rotations;
    private final Modes modes;
    private final Keys keys;
    private final SigningMeters meters;
    private final Clock clock;
    private final Crews crews = new Crews();
    private final Setbacks setbacks = new Setbacks(System::nanoTime);
    private final Map<Team.Identity, SodIssuer> issuers = new ConcurrentHashMap<>();

    Signing(
            DocumentSigners signers,
            Quotas quotas,
            Rotations rotations,
            Modes modes,
            Keys keys,
            Clock clock,
            SigningMeters meters) {
        this.meters = meters;
        this.signers = signers;
        this.quotas = quotas;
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

    /** Signs one document while its caller waits, or throws why it cannot. The shift must be of this moment. */
    public <D extends Signable> Signature<D> sign(Shift shift, D document) {
        Run<D> run = meters.measure(shift.facility(), new Errand<>(shift, List.of(document), true, () -> false)::run);
        if (run.obstacle().isPresent()) {
            throw run.obstacle().get();
        }
        return run.signatures().getFirst();
    }

    /**
     * Signs as many of the documents as the facility can, going on to the next signer where one reaches its limit. Being
     * told to break off is no obstacle: the run is only shorter.
     */
    public <D extends Signable> Run<D> sign(
            Facility facility, List<D> documents, boolean urgent, BooleanSupplier breakOff) {
        return meters.measure(facility, new Errand<>(current(facility), documents, urgent, breakOff)::run);
    }

    private Shift current(Facility facility) {
        List<Ds> active = signers.active(facility, clock.instant());
        return new Shift(facility, active, modes.of(facility), LocalDate.now(clock), this::issuer);
    }

    private SodIssuer issuer(Team team) {
        return issuers.computeIfAbsent(team.identity(), _ -> team.issuer());
    }

    private record Assignment<D>(Team team, List<D> documents) {}

    /** One run, while it is under way. */
    private final class Errand<D extends Signable> {
        private final List<D> remaining;
        private final List<Signature<D>> signatures = new ArrayList<>();
        private final boolean urgent;
        private final BooleanSupplier breakOff;
        private Shift shift;

        Errand(Shift shift, List<D> documents, boolean urgent, BooleanSupplier breakOff) {
            this.urgent = urgent;
            this.shift = shift;
            this.remaining = new ArrayList<>(documents);
            this.breakOff = breakOff;
        }

        Run<D> run() {
            try {
                signDespiteOneFailure();
                return new Run<>(signatures, Optional.empty());
            } catch (Problem obstacle) {
                return stopped(obstacle);
            } catch (VaultException e) {
                return stopped(new Problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage())));
            } catch (LintFailure e) {
                return stopped(Problem.conflict(String.valueOf(e.getMessage())));
            }
        }

        private Run<D> stopped(Problem obstacle) {
            return new Run<>(signatures, Optional.of(obstacle));
        }

        /** One lost session or one wrong signature is no reason to keep a line waiting. */
        private void signDespiteOneFailure() {
            try {
                signAll();
            } catch (VaultException e) {
                LOG.warn("A vault failed, and is tried once more: {}", e.getMessage());
                shift = current(shift.facility());
                signAll();
            }
        }

        private void signAll() {
            List<UUID> lastSigners = List.of();
            for (int fruitless = 0; ; ) {
                int before = remaining.size();
                assignments().forEach(this::sign);
                if (remaining.isEmpty() || breakOff.getAsBoolean()) {
                    return;
                }
                // Other threads may take a new key's whole quota before this one gets any.
                boolean stuck = remaining.size() == before && shift.signers().equals(lastSigners);
                fruitless = stuck ? fruitless + 1 : 0;
                if (fruitless == MOST_FRUITLESS_ROUNDS) {
                    throw shift.obstacle(remaining.getFirst());
                }
                lastSigners = shift.signers();
                rotations.supply(shift.facility().name());
                shift = current(shift.facility());
            }
        }

        /** Without the documents that no team of the shift may sign. */
        private Collection<Assignment<D>> assignments() {
            var byTeam = new LinkedHashMap<Team.Identity, Assignment<D>>();
            for (D document : remaining) {
                shift.team(document)
                        .ifPresent(team -> byTeam.computeIfAbsent(
                                        team.identity(), _ -> new Assignment<>(team, new ArrayList<>()))
                                .documents()
                                .add(document));
            }
            return byTeam.values();
        }

        /** As many as the team's quota and time allow. */
        private void sign(Assignment<D> assignment) {
            Team team = assignment.team();
            setbacks.requireRested(team.identity());
            SodIssuer issuer = issuer(team);
            List<SigningKey> signingKeys = team.members().stream()
                    .map(ds -> keys.signingKey(ds.key(), KeyPurpose.DOCUMENT_SIGNER))
                    .toList();
            try (var quota =
                    new Reservation(quotas, team, assignment.documents().size())) {
                var stint = new Stint<D>(
                        team,
                        issuer,
                        signingKeys,
                        quota,
                        () -> team.maySignAt(clock.instant()) && !breakOff.getAsBoolean());
                keep(team, stint.sign(assignment.documents(), crews.of(team, signingKeys, urgent)));
                stint.failure().ifPresent(failure -> fail(team, failure));
            }
        }

        private void keep(Team team, List<Signature<D>> made) {
            if (!made.isEmpty()) {
                setbacks.signed(team.identity());
            }
            signatures.addAll(made);
            remaining.removeAll(made.stream().map(Signature::document).collect(Collectors.toSet()));
        }

        private void fail(Team team, RuntimeException failure) {
            if (failure instanceof VaultException e) {
                // The next try must find the keys again before it reserves, so an absent HSM does not drain a limit.
                team.members().forEach(ds -> keys.forget(ds.key()));
                setbacks.failed(team.identity(), e);
            }
            throw failure;
        }
    }
}

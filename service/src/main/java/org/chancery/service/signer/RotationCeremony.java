package org.chancery.service.signer;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Objects;
import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Ids;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Placement;
import org.chancery.service.vault.Placements;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts a rotation. It takes a ceremony, since a standing approval will trust what it makes. */
@Component
public final class RotationCeremony implements CeremonyKind<RotationCeremony.Plan> {
    private final Rotations rotations;
    private final Facilities facilities;
    private final Placements placements;

    RotationCeremony(Rotations rotations, Facilities facilities, Placements placements) {
        this.rotations = rotations;
        this.facilities = facilities;
        this.placements = placements;
    }

    public record Order(
            @NotNull @Valid SignerRequest signer,
            @Min(0) @Max(24) @Nullable Integer stock) {
        public Plan plan() {
            return new Plan(Specification.of(signer), Objects.requireNonNullElse(stock, 0));
        }
    }

    public record Plan(Specification specification, int stock) {}

    @Override
    public String name() {
        return "rotation";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Specification wanted = plan.specification();
        facilities.named(wanted.facility());
        Algorithm algorithm = Algorithms.named(wanted.algorithm());
        Placement placement =
                placements.choose(wanted.vault(), wanted.classicalVault(), KeyPurpose.DOCUMENT_SIGNER, algorithm);
        for (Rotation other : rotations.running()) {
            Specification theirs = other.specification();
            if (theirs.facility().equals(wanted.facility())
                    && theirs.line() == wanted.line()
                    && theirs.documentTypes().equals(wanted.documentTypes())) {
                throw Problem.conflict("The rotation " + other.id() + " makes such keys already. Stop it first.");
            }
        }
        return ("Let the signer make keys by itself for the document types %s of %s: %s (standing: %s) %s, under the %s line,"
                        + " each for %d days or %d documents, of up to %d years. Future periods in stock: %d.")
                .formatted(
                        String.join(", ", wanted.documentTypes()),
                        wanted.facility(),
                        algorithm,
                        algorithm.standing(),
                        placement.describe(),
                        wanted.line(),
                        wanted.keyUsageDays(),
                        wanted.limit(),
                        wanted.documentYears(),
                        plan.stock());
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        UUID id = Ids.next();
        approved.commit(() -> {
            rotations.insert(id, plan.specification(), plan.stock());
            approved.record("rotation.started", id, "The rotation " + id);
            return id;
        });
        rotations.supply(plan.specification().facility());
    }
}

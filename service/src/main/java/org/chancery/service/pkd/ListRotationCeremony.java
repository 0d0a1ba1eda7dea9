package org.chancery.service.pkd;

import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Ids;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Placement;
import org.chancery.service.vault.Placements;
import org.springframework.stereotype.Component;

/** Starts a rotation of list signers. It takes a ceremony, since a standing approval will trust what it makes. */
@Component
public final class ListRotationCeremony implements CeremonyKind<ListRotation.Rule> {
    private final ListRotations rotations;
    private final Placements placements;

    ListRotationCeremony(ListRotations rotations, Placements placements) {
        this.rotations = rotations;
        this.placements = placements;
    }

    @Override
    public String name() {
        return "list-rotation";
    }

    @Override
    public Class<ListRotation.Rule> contentType() {
        return ListRotation.Rule.class;
    }

    @Override
    public String check(ListRotation.Rule rule) {
        Algorithm algorithm = Algorithms.named(rule.algorithm());
        Placement placement = placements.choose(rule.vault(), rule.classicalVault(), KeyPurpose.LIST_SIGNER, algorithm);
        for (ListRotation other : rotations.running()) {
            if (other.rule().kind() == rule.kind() && other.rule().line() == rule.line()) {
                throw Problem.conflict("The rotation " + other.id() + " makes such keys already. Stop it first.");
            }
        }
        return ("Let the PKD make %s signers by itself: %s (standing: %s) %s, under the %s line,"
                        + " each for %d days. Future periods in stock: %d.")
                .formatted(
                        rule.kind().words(),
                        algorithm,
                        algorithm.standing(),
                        placement.describe(),
                        rule.line(),
                        rule.keyUsageDays(),
                        rule.stock());
    }

    @Override
    public void execute(ListRotation.Rule rule, Approved approved) {
        UUID id = Ids.next();
        approved.commit(() -> {
            rotations.insert(id, rule);
            approved.record("list-rotation.started", id, "The rotation " + id);
            return id;
        });
        rotations.supply();
    }
}

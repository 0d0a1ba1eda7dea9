package org.chancery.service.signer;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Signatures taken from the limits of a team's signers, each counted on its own. Closing gives back the unused ones. */
final class Reservation implements AutoCloseable {
    private final DocumentSigners signers;
    private final Map<UUID, Integer> taken = new HashMap<>();
    private int granted;
    private int used;

    Reservation(DocumentSigners signers, Team team, int wanted) {
        this.signers = signers;
        granted = wanted;
        for (Ds ds : team.members()) {
            granted = signers.reserve(ds.id(), granted);
            taken.put(ds.id(), granted);
        }
    }

    boolean hasMore() {
        return used < granted;
    }

    int used() {
        return used;
    }

    void use() {
        used++;
    }

    @Override
    public void close() {
        taken.forEach((signer, count) -> {
            if (count > used) {
                signers.release(signer, count - used);
            }
        });
    }
}

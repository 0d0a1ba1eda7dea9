package org.chancery.service.signer;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Signatures taken from the limits of a team's signers, each counted on its own. Closing gives back the unused ones. */
final class Reservation implements AutoCloseable {
    private final Quotas quotas;
    private final Map<UUID, Integer> taken = new HashMap<>();
    private final int granted;
    private int used;
    private boolean closed;

    Reservation(Quotas quotas, Team team, int wanted) {
        this.quotas = quotas;
        int common = wanted;
        for (Ds ds : team.members()) {
            common = quotas.reserve(ds.id(), common);
            taken.put(ds.id(), common);
        }
        granted = common;
    }

    int granted() {
        return granted;
    }

    /** Whether one more may be made, which then counts. After closing, none may. */
    synchronized boolean use() {
        if (closed || used == granted) {
            return false;
        }
        used++;
        return true;
    }

    @Override
    public synchronized void close() {
        closed = true;
        taken.forEach((signer, count) -> {
            if (count > used) {
                quotas.release(signer, count - used);
            }
        });
    }
}

package org.chancery.agent.virtual;

import java.util.Optional;

/** Which chips meet which fault. */
@FunctionalInterface
public interface Faults {
    Faults NONE = (_, _) -> Optional.empty();

    /** The fault of an encoder's chip. Each encoder counts its chips from 1. */
    Optional<Fault> of(String encoder, int chip);

    /**
     * From a list such as {@code torn-write=2%,flipped-byte@3,dead-encoder@virtual-2:40,seed=7}: a share of all chips,
     * the third chip of each encoder, and the fortieth of one. The same list always gives the same faults.
     */
    static Faults parse(String plan) {
        return new FaultPlan(plan);
    }
}

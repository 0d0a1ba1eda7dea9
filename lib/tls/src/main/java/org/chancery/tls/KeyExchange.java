package org.chancery.tls;

import java.util.List;

/** Which key exchanges an end accepts. Both ends prefer the hybrid one. */
public enum KeyExchange {
    /** A peer that lacks X25519MLKEM768 gets a classical exchange. */
    HYBRID_PREFERRED("X25519MLKEM768", "x25519", "secp256r1", "secp384r1"),
    /** A peer that lacks X25519MLKEM768 is refused. */
    HYBRID_REQUIRED("X25519MLKEM768");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> groups;

    KeyExchange(String... groups) {
        this.groups = List.of(groups);
    }

    String[] groups() {
        return groups.toArray(String[]::new);
    }

    /** The hybrid and the commonest classical group, so that neither kind of server needs a second round. */
    String[] earlyShares() {
        return groups.stream().limit(2).toArray(String[]::new);
    }
}

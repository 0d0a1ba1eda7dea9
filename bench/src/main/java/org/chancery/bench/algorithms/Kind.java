package org.chancery.bench.algorithms;

import static org.chancery.bench.algorithms.Operation.DECAPSULATE;
import static org.chancery.bench.algorithms.Operation.ENCAPSULATE;
import static org.chancery.bench.algorithms.Operation.GENERATE;
import static org.chancery.bench.algorithms.Operation.ISSUE;
import static org.chancery.bench.algorithms.Operation.REQUEST;
import static org.chancery.bench.algorithms.Operation.SIGN;
import static org.chancery.bench.algorithms.Operation.VALIDATE;
import static org.chancery.bench.algorithms.Operation.VERIFY;

import java.util.List;
import java.util.Locale;

/** What an algorithm is for. Only the catalogue's are ever used in a passport; the others are there to compare. */
public enum Kind {
    CATALOGUE("ECDSA-P256", List.of(GENERATE, SIGN, VERIFY, REQUEST, ISSUE, VALIDATE)),
    STATEFUL("ECDSA-P256", List.of(GENERATE, SIGN, VERIFY)),
    KEM("X25519", List.of(GENERATE, ENCAPSULATE, DECAPSULATE));

    private final String peer;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<Operation> operations;

    Kind(String peer, List<Operation> operations) {
        this.peer = peer;
        this.operations = operations;
    }

    /** The classical algorithm that its times in software are held against. */
    String peer() {
        return peer;
    }

    public List<Operation> operations() {
        return operations;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

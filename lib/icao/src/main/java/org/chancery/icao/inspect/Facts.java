package org.chancery.icao.inspect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.keys.Algorithms;
import org.chancery.keys.verification.VerifyingKey;

/** Collects what is found out about one file, in the order in which it is shown. */
final class Facts {
    private final List<Inspection.Fact> facts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    /** Whatever is not a number or a boolean becomes text. */
    void add(String name, Object value) {
        facts.add(new Inspection.Fact(name, plain(value)));
    }

    void addIfPresent(String name, Optional<?> value) {
        value.ifPresent(present -> add(name, present));
    }

    void addAll(String name, Collection<?> values) {
        facts.add(new Inspection.Fact(name, values.stream().map(Facts::plain).toList()));
    }

    void addKey(String name, VerifyingKey key) {
        add(name, key.description());
        addIfPresent(
                name + "Standing",
                key.postQuantum()
                        ? SignatureAlgorithm.of(key.info().getAlgorithm()).standing()
                        : Algorithms.forKey(key.info()).stream().findFirst().map(entry -> entry.standing()));
    }

    void addAlgorithm(SignatureAlgorithm algorithm) {
        add("signatureAlgorithm", algorithm.name());
        add("standing", algorithm.standing().map(Object::toString).orElse("none"));
    }

    void fault(String fault) {
        faults.add(fault);
    }

    Inspection about(ObjectKind kind, SignatureCheck signature) {
        return new Inspection(kind, signature, facts, faults);
    }

    private static Object plain(Object value) {
        return value instanceof Number || value instanceof Boolean ? value : value.toString();
    }
}

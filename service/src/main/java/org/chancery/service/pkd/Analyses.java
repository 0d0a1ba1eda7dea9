package org.chancery.service.pkd;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.internal.analysis.Analysis;
import org.chancery.icao.internal.analysis.Survey;
import org.chancery.service.api.Problem;
import org.chancery.service.store.HeldList;
import org.chancery.service.store.Store;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Analyses the store, or one of the master lists in it. */
@Component
public final class Analyses {
    private static final int MOST_KEPT = 16;

    private final Store store;
    private final Map<Key, Analysis> kept = new ConcurrentHashMap<>();

    Analyses(Store store) {
        this.store = store;
    }

    /** A master list by its fingerprint, or else the store. The year is that of the quantum exposure. */
    public record Subject(
            @Nullable String list,
            Store.@Nullable Scope scope,
            @Nullable Integer year) {
        public String title() {
            return list == null
                    ? "The store (" + Objects.requireNonNullElse(scope, Store.Scope.ALL) + ")"
                    : "Master list";
        }
    }

    private record Key(UUID version, Subject subject) {}

    /** An analysis reads every certificate, so it is kept until the store changes. */
    public Analysis of(Subject subject) {
        var key = new Key(store.version(), subject);
        Analysis analysis = kept.get(key);
        if (analysis == null) {
            analysis = make(subject);
            kept.keySet().removeIf(old -> !old.version().equals(key.version()) || kept.size() >= MOST_KEPT);
            kept.put(key, analysis);
        }
        return analysis;
    }

    private Analysis make(Subject subject) {
        int year = Objects.requireNonNullElse(subject.year(), Analysis.USUAL_YEAR);
        if (subject.list() == null) {
            return ofStore(Objects.requireNonNullElse(subject.scope(), Store.Scope.ALL), year);
        }
        if (subject.scope() != null) {
            throw Problem.invalid("scope", "is for the store, and not for one list");
        }
        return ofList(subject.list(), year);
    }

    private Analysis ofStore(Store.Scope scope, int year) {
        Survey survey = survey(year);
        Stream.concat(store.cscas(scope).stream(), store.signers(scope))
                .forEach(held -> survey.add(held.certificate(), held.findings()));
        return survey.analysis();
    }

    private Analysis ofList(String fingerprint, int year) {
        Survey survey = survey(year);
        HeldList list = Optional.of(fingerprint.toLowerCase(Locale.ROOT))
                .filter(hex -> hex.matches("[0-9a-f]{64}"))
                .flatMap(store::list)
                .filter(held -> held.kind() == ObjectKind.MASTER_LIST)
                .orElseThrow(
                        () -> Problem.invalid("list", "the store holds no master list with this SHA-256 fingerprint"));
        MasterList.read(list.encoded()).certificates().forEach(survey::add);
        return survey.analysis();
    }

    private static Survey survey(int year) {
        return Problem.inField("year", () -> new Survey(year));
    }
}

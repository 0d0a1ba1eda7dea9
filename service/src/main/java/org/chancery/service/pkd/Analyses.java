package org.chancery.service.pkd;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.analysis.Analysis;
import org.chancery.icao.analysis.Survey;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.service.api.Problem;
import org.chancery.service.store.HeldList;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Component;

/** Analyses the store, or one of the master lists in it. */
@Component
public final class Analyses {
    private final Store store;

    Analyses(Store store) {
        this.store = store;
    }

    public Analysis ofStore(Store.Scope scope, int year) {
        Survey survey = survey(year);
        Stream.concat(store.cscas(scope).stream(), store.signers(scope))
                .forEach(held -> survey.add(held.certificate(), held.findings()));
        return survey.analysis();
    }

    public Analysis ofList(String fingerprint, int year) {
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

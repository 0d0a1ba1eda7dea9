package org.chancery.service.console.pkd;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.internal.anchoring.Difference;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;
import org.chancery.service.store.Force;
import org.chancery.service.store.ListSummary;

/** One list in the store, with the keys that certified its signer. */
public record ListDetail(ListSummary list, List<KeyTrust> behind, Optional<Comparison> comparison) implements Screen {
    /** How a master list differs from what is trusted, or from one of its country's other lists. */
    public record Comparison(Difference difference, boolean withTrusted, List<Option> others) {}

    /** The keys whose confirmation would make the list count. */
    public List<KeyTrust> toConfirm() {
        return list.status() == Force.NOT_COUNTED && behind.stream().noneMatch(KeyTrust::trusted) ? behind : List.of();
    }

    public boolean mayBeAccepted() {
        return list.status() == Force.CURRENT
                && comparison
                        .filter(found -> found.withTrusted()
                                && !found.difference().added().isEmpty())
                        .isPresent();
    }
}

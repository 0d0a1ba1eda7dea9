package org.chancery.service.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.installation.Watch;
import org.springframework.stereotype.Component;

/** What the PKD desk must see to. A CSCA that never had a CRL here gives no warning, or a master list would give a hundred. */
@Component
final class StoreWatch implements Watch {
    private final Snapshots snapshots;
    private final Freshness freshness;
    private final CrlSources sources;

    StoreWatch(Snapshots snapshots, Freshness freshness, CrlSources sources) {
        this.snapshots = snapshots;
        this.freshness = freshness;
        this.sources = sources;
    }

    @Override
    public List<Warning> warnings(Instant now) {
        var warnings = new ArrayList<Warning>();
        for (Freshness.OfCsca csca : freshness.at(now)) {
            CrlSummary crl = csca.crl();
            if (crl != null && csca.state() == Freshness.State.STALE && !csca.own()) {
                String message = "The newest CRL of " + crl.issuer() + " dates from " + crl.thisUpdate()
                        + ", so revocation is undetermined for its documents.";
                warnings.add(new Warning("foreign-crl-stale", message, crl.nextUpdate()));
            }
        }
        sources.all().stream()
                .filter(source -> source.problem() != null)
                .map(source -> "No current CRL came from " + source.url() + ": " + source.problem() + ".")
                .forEach(message -> warnings.add(new Warning("crl-source-failing", message, null)));
        List<KeyTrust> keys = snapshots.current().trust().keys();
        List<KeyTrust> unconfirmed =
                keys.stream().filter(KeyTrust::awaitsConfirmation).toList();
        if (!unconfirmed.isEmpty()) {
            String message =
                    "Post-quantum keys are trusted only through a classical signature, and meet no post-quantum policy until officers confirm them: ";
            warnings.add(new Warning("anchor-unconfirmed", message + Rulings.names(unconfirmed) + ".", null));
        }
        List<KeyTrust> lapsed = keys.stream()
                .filter(key -> key.status() == KeyTrust.Status.LAPSED)
                .toList();
        if (!lapsed.isEmpty()) {
            String message = "Keys lost their trust with what it rested on. Confirm or distrust them: ";
            warnings.add(new Warning("anchor-lapsed", message + Rulings.names(lapsed) + ".", null));
        }
        return warnings;
    }
}

package org.chancery.service.store;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.chancery.icao.internal.anchoring.Authority;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.api.Words;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How fresh each trusted CSCA's CRL is. */
@Component
public final class Freshness {
    private final Snapshots snapshots;
    private final CrlSources sources;

    Freshness(Snapshots snapshots, CrlSources sources) {
        this.snapshots = snapshots;
        this.sources = sources;
    }

    public enum State {
        FRESH,
        /** No CRL at hand covers the present, so revocation is undetermined. */
        STALE,
        MISSING;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /**
     * One CSCA on one line, by its newest key.
     *
     * @param sources the approved URLs that have served its CRL
     * @param distributionPoints what its certificates name, for an administrator to choose from
     */
    public record OfCsca(
            String fingerprint,
            String country,
            String subject,
            Line line,
            boolean own,
            int keys,
            State state,
            @Nullable CrlSummary crl,
            List<URI> sources,
            List<String> distributionPoints) {}

    /** By country. */
    public List<OfCsca> at(Instant now) {
        Snapshot store = snapshots.current();
        List<CrlSource> approved = sources.all();
        return store.authorities().stream()
                .map(authority -> of(authority, store, approved, now))
                .toList();
    }

    private static OfCsca of(Authority authority, Snapshot store, List<CrlSource> approved, Instant now) {
        List<CrlRow> crls = store.crlsOf(authority);
        KeyTrust newest = authority.newest();
        return new OfCsca(
                newest.face().fingerprint(),
                newest.id().country(),
                newest.face().certificate().subject().toString(),
                newest.postQuantum() ? Line.POST_QUANTUM : Line.CLASSICAL,
                newest.vouched().stream().anyMatch(csca -> csca.origin().own()),
                authority.keys().size(),
                state(crls, now),
                crls.isEmpty() ? null : store.summary(crls.getFirst()),
                approved.stream()
                        .filter(source ->
                                crls.stream().anyMatch(crl -> crl.fingerprint().equals(source.crl())))
                        .map(CrlSource::url)
                        .toList(),
                authority.distributionPoints());
    }

    private static State state(List<CrlRow> crls, Instant now) {
        if (crls.isEmpty()) {
            return State.MISSING;
        }
        return crls.stream().anyMatch(crl -> crl.covers(now)) ? State.FRESH : State.STALE;
    }
}

package org.chancery.icao.trust;

import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;

/** Which earlier keys linked a trusted key. This lends no trust: it only carries a revocation forward. */
final class Lineages {
    private final Anchors anchors;
    private final Map<Anchor, List<Certificate>> known = new ConcurrentHashMap<>();

    Lineages(Anchors anchors) {
        this.anchors = anchors;
    }

    /** The certificates of this key first, then those of each key before it, as far as the links are at hand. */
    List<Certificate> of(Anchor anchor) {
        return known.computeIfAbsent(anchor, _ -> {
            Set<Anchor> lineage = new LinkedHashSet<>();
            collect(anchor, lineage);
            return lineage.stream()
                    .flatMap(each -> each.certificates().stream())
                    .toList();
        });
    }

    private void collect(Anchor anchor, Set<Anchor> lineage) {
        if (!lineage.add(anchor)) {
            return;
        }
        for (Certificate link : anchor.certificates()) {
            if (link.kind() == CertificateKind.LINK) {
                anchors.candidates(link.issuer(), link.authorityKeyIdentifier()).stream()
                        // Some CSCAs also link backwards, which makes no successor.
                        .filter(issuer -> !birth(issuer).isAfter(birth(anchor)))
                        .filter(issuer -> link.verify(issuer.key()).isValid())
                        .forEach(issuer -> collect(issuer, lineage));
            }
        }
    }

    private static Instant birth(Anchor anchor) {
        return anchor.certificates().stream()
                .map(certificate -> certificate.validity().notBefore())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}

package org.chancery.service.store;

import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.inspect.Delivery;
import org.chancery.icao.internal.anchoring.Difference;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Compares master lists with each other and with the store. It changes nothing. */
@Component
public final class Diffs {
    /** In place of a list's fingerprint: the roots and links that are trusted. */
    public static final String STORE = "store";

    /** How far ahead an expiry is worth telling, unless another span is asked for. */
    public static final Duration USUAL_HORIZON = Duration.ofDays(180);

    private final Store store;
    private final Clock clock;

    Diffs(Store store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    public Difference between(String from, String to, Duration horizon) {
        return Difference.between(side("from", from), side("to", to), clock.instant(), horizon);
    }

    /** To the CSCA certificates of a file that is not imported. */
    public Difference between(String from, Spool to, Duration horizon) {
        return toAnyCscas(from, to, horizon)
                .orElseThrow(() -> new Problem(
                        HttpStatus.UNPROCESSABLE_CONTENT, to.name() + " holds no CSCA certificate to compare."));
    }

    /** Empty for a file that has none, such as a CRL. */
    Optional<Difference> toAnyCscas(String from, Spool to, Duration horizon) {
        List<Certificate> before = side("from", from);
        var cscas = new HashSet<Certificate>();
        to.deliver(new Delivery.Receiver() {
            @Override
            public void object(ObjectKind kind, byte[] encoded) {
                if (kind == ObjectKind.MASTER_LIST) {
                    cscas.addAll(MasterList.read(encoded).certificates());
                } else if (kind == ObjectKind.CERTIFICATE) {
                    Optional.of(Certificate.read(encoded))
                            .filter(Certificate::isCsca)
                            .ifPresent(cscas::add);
                }
            }

            @Override
            public void note(String words) {
                // A trial import tells of those.
            }
        });
        return cscas.isEmpty()
                ? Optional.empty()
                : Optional.of(Difference.between(before, cscas, clock.instant(), horizon));
    }

    private List<Certificate> side(String field, String name) {
        if (name.equals(STORE)) {
            return store.cscas(Store.Scope.TRUSTED).stream()
                    .map(HeldCertificate::certificate)
                    .toList();
        }
        String fingerprint = Fingerprints.typed(field, name);
        return store.list(fingerprint)
                .filter(list -> list.kind() == ObjectKind.MASTER_LIST)
                .map(list -> MasterList.read(list.encoded()).certificates())
                .orElseThrow(() -> Problem.notFound("master list with the fingerprint", fingerprint));
    }
}

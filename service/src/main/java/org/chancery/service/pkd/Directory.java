package org.chancery.service.pkd;

import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.installation.Line;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Component;

/** The part of the store that is the state's own: its CSCA certificates and CRLs, as the exchange delivered them. */
@Component
public final class Directory {
    private final Store store;

    Directory(Store store) {
        this.store = store;
    }

    public Optional<Certificate> certificate(String fingerprint) {
        return store.certificate(fingerprint)
                .filter(held -> held.own() != null && held.kind().isCsca())
                .map(HeldCertificate::certificate);
    }

    public Optional<byte[]> latestCrl(Line line) {
        return store.crls(Store.Scope.OWN)
                .filter(held -> held.own() == line)
                .findFirst()
                .map(held -> held.crl().encoded());
    }
}

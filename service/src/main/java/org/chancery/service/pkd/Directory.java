package org.chancery.service.pkd;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Problem;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.highwater.Restorations;
import org.chancery.service.installation.Line;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.HeldCrl;
import org.chancery.service.store.Store;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The part of the store that is the state's own: its CSCA certificates and CRLs, as the exchange delivered them. */
@Component
public final class Directory {
    private final Store store;
    private final HighWater highWater;
    private final Restorations restorations;

    Directory(Store store, HighWater highWater, Restorations restorations) {
        this.store = store;
        this.highWater = highWater;
        this.restorations = restorations;
    }

    public Optional<Certificate> certificate(String fingerprint) {
        return store.certificate(fingerprint)
                .filter(held -> held.own() != null && held.kind().isCsca())
                .map(HeldCertificate::certificate);
    }

    public Optional<byte[]> latestCrl(Line line) {
        return held(line).map(Crl::encoded);
    }

    /** Whether the world has a later CRL of the line, which a restore has lost. This one would take revocations back. */
    public boolean isOutdated(Line line) {
        return restorations
                .lastForgottenCrl(line)
                .flatMap(last -> held(line)
                        .filter(crl -> crl.number().orElse(BigInteger.ZERO).compareTo(BigInteger.valueOf(last)) < 0))
                .isPresent();
    }

    /** Whether all of it may go out together, as it does in an export or to LDAP. */
    public boolean isCurrent() {
        return highWater.isWhole() && Arrays.stream(Line.values()).noneMatch(this::isOutdated);
    }

    /** For any one file. */
    public void requireWhole() {
        if (!highWater.isWhole()) {
            throw withheld();
        }
    }

    public static Problem withheld() {
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The published files are being brought up to date.");
    }

    private Optional<Crl> held(Line line) {
        return store.crls(Store.Scope.OWN)
                .filter(held -> held.own() == line)
                .findFirst()
                .map(HeldCrl::crl);
    }
}

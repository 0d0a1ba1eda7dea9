package org.chancery.service.csca;

import java.math.BigInteger;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Digest;
import org.chancery.service.installation.Line;

/** One of a line's CRLs. */
public record IssuedCrl(
        UUID id,
        Line line,
        long number,
        UUID issuer,
        int entries,
        Instant thisUpdate,
        Instant nextUpdate,
        byte[] encoded) {

    static IssuedCrl of(UUID id, Line line, UUID issuer, Crl crl) {
        long number = crl.number().orElse(BigInteger.ZERO).longValueExact();
        int entries =
                (int) crl.entries().stream().map(Crl.Entry::serial).distinct().count();
        return new IssuedCrl(
                id,
                line,
                number,
                issuer,
                entries,
                crl.thisUpdate(),
                crl.nextUpdate().orElse(crl.thisUpdate()),
                crl.encoded());
    }

    String describe() {
        return "CRL %d of the %s line, entries: %d, until %s, SHA-256 %s"
                .formatted(number, line, entries, nextUpdate, HexFormat.of().formatHex(Digest.SHA_256.hash(encoded)));
    }
}

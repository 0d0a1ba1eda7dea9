package org.chancery.service.store;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A stored certificate, with what its import found out. */
record CertificateRow(
        String fingerprint,
        Certificate certificate,
        CertificateKind kind,
        Optional<AnchorId> anchor,
        Set<AnchorId> signedBy,
        List<String> findings,
        Evidence.Origin origin,
        @Nullable Line own) {

    static CertificateRow read(Row row) {
        return read(row, Certificate.read(row.bytes("encoded")));
    }

    static CertificateRow read(Row row, Certificate certificate) {
        return new CertificateRow(
                row.text("fingerprint"),
                certificate,
                CertificateKind.valueOf(constant(row.text("kind"))),
                row.optional("anchor", row::text).map(AnchorId::parse),
                Columns.signedBy(row),
                row.texts("findings"),
                Evidence.Origin.valueOf(constant(row.text("origin"))),
                Columns.own(row));
    }

    private static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    String country() {
        return AnchorId.countryOf(certificate.subject());
    }

    boolean withdrawn() {
        return origin == Evidence.Origin.OWN_REVOKED;
    }

    Optional<Evidence.Csca> asCsca() {
        return anchor.map(id -> new Evidence.Csca(fingerprint, certificate, id, signedBy, origin));
    }
}

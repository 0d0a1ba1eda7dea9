package org.chancery.service.store;

import java.math.BigInteger;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A stored CRL, without its bytes. */
record CrlRow(
        String fingerprint,
        String country,
        String issuer,
        Optional<BigInteger> number,
        Instant thisUpdate,
        @Nullable Instant nextUpdate,
        int entries,
        Set<AnchorId> signedBy,
        List<String> findings,
        @Nullable Line own) {
    static final String COLUMNS = """
            fingerprint, country, issuer, number, this_update, next_update, cardinality(serials) as entries,
            signed_by, findings, own_line
            """;
    static final Comparator<CrlRow> BY_NUMBER =
            Comparator.comparing(row -> row.number().orElse(BigInteger.ZERO));

    /** The date comes first, since some CSCAs begin their numbers anew with each key. */
    static final Comparator<CrlRow> BY_AGE =
            Comparator.comparing(CrlRow::thisUpdate).thenComparing(BY_NUMBER).thenComparing(CrlRow::fingerprint);

    static CrlRow read(Row row) {
        return new CrlRow(
                row.text("fingerprint"),
                row.text("country"),
                row.text("issuer"),
                row.optional("number", row::text).map(BigInteger::new),
                row.instant("this_update"),
                row.orNull("next_update", row::instant),
                row.integer("entries"),
                Columns.signedBy(row),
                row.texts("findings"),
                Columns.own(row));
    }

    boolean covers(Instant time) {
        return !time.isBefore(thisUpdate) && nextUpdate != null && !time.isAfter(nextUpdate);
    }
}

package org.chancery.service.batch;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.chancery.service.database.Row;
import org.chancery.service.signer.DocumentSigners;
import org.chancery.service.signer.Ds;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the revocation of a certificate would do to the documents that were signed here. */
@Component
public final class Impacts {
    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Clock clock;

    Impacts(JdbcClient sql, DocumentSigners signers, Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.clock = clock;
    }

    /** {@code unexpired} includes the documents whose expiry is unknown. */
    public record Impact(List<UUID> signers, long documents, long unexpired, List<Share> batches) {}

    /** The part without a batch was signed one at a time. */
    public record Share(@Nullable UUID batch, long documents, long unexpired) {}

    /** Of a Document Signer's certificate, or of a CSCA's with all under it. */
    public Impact of(String fingerprint) {
        return of(List.of(fingerprint));
    }

    /** Of several together. A hybrid document that two of them reach counts once. */
    public Impact of(List<String> fingerprints) {
        List<UUID> ids = fingerprints.stream()
                .flatMap(fingerprint -> signers.under(fingerprint).stream())
                .map(Ds::id)
                .distinct()
                .toList();
        List<Share> shares = sql.sql("""
                select batch_id, sum(documents)::bigint as documents,
                    coalesce(sum(documents) filter (where expiry is null or expiry >= ?), 0)::bigint as unexpired
                from signing_tallies where array[signer_id, second_signer_id] && ?::uuid[] group by batch_id order by batch_id
                """)
                .param(LocalDate.now(clock))
                .param(ids.toArray(UUID[]::new))
                .query(Row.as(row ->
                        new Share(row.orNull("batch_id", row::id), row.number("documents"), row.number("unexpired"))))
                .list();
        return new Impact(
                ids,
                shares.stream().mapToLong(Share::documents).sum(),
                shares.stream().mapToLong(Share::unexpired).sum(),
                shares);
    }
}

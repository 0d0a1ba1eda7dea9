package org.chancery.service.sealing;

import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import org.chancery.seal.Seal;
import org.chancery.service.api.Json;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which batches came sealed, from whom and in which message. */
@Component
final class SealedBatches {
    private final JdbcClient sql;

    SealedBatches(JdbcClient sql) {
        this.sql = sql;
    }

    /** {@code recipient} is the fingerprint of the facility's key, and {@code sha256} the digest of the content. */
    record Origin(UUID sender, String recipient, String sha256) {}

    /** The batch that this sender's content became before, under the same labels, however often it was sealed since. */
    Optional<UUID> earlier(UUID sender, Seal seal) {
        return sql.sql("select batch_id from sealed_batches where sender_id = ? and content_sha256 = ? and labels = ?")
                .params(sender, HexFormat.of().parseHex(seal.sha256()), labels(seal))
                .query(Row.as(row -> row.id("batch_id")))
                .optional();
    }

    void insert(UUID batch, UUID sender, Seal seal) {
        sql.sql("""
                insert into sealed_batches (batch_id, sender_id, content_sha256, labels, recipient, signed_at)
                values (?, ?, ?, ?, ?, ?)
                """)
                .params(batch, sender, HexFormat.of().parseHex(seal.sha256()), labels(seal))
                .params(seal.recipient().fingerprint(), Sql.time(seal.signedAt()))
                .update();
    }

    Optional<Origin> origin(UUID batch) {
        return sql.sql("select * from sealed_batches where batch_id = ?")
                .param(batch)
                .query(Row.as(row -> new Origin(
                        row.id("sender_id"),
                        row.text("recipient"),
                        HexFormat.of().formatHex(row.bytes("content_sha256")))))
                .optional();
    }

    private static String labels(Seal seal) {
        return Json.MAPPER.writeValueAsString(seal.labels());
    }
}

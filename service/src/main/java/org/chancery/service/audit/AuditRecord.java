package org.chancery.service.audit;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.database.Row;
import tools.jackson.core.type.TypeReference;

/** One act as it is stored. The details are JSON text. */
public record AuditRecord(long id, Instant at, String actor, String action, String subject, String details) {

    static AuditRecord read(Row row) {
        return new AuditRecord(
                row.number("id"),
                row.instant("at"),
                row.text("actor"),
                row.text("action"),
                row.text("subject"),
                row.text("details"));
    }

    public Map<String, String> detailsByName() {
        return Json.MAPPER.readValue(details, new TypeReference<>() {});
    }

    /** This record's hash at a place in the chain. docs/audit.md gives the format, which must never change. */
    byte[] chained(byte[] previous, long sequence) {
        MessageDigest hash = Digest.SHA_256.start();
        hash.update(previous);
        for (Object field : List.of(sequence, id, at, actor, action, subject, details)) {
            byte[] text = field.toString().getBytes(StandardCharsets.UTF_8);
            hash.update(ByteBuffer.allocate(Integer.BYTES).putInt(text.length).array());
            hash.update(text);
        }
        return hash.digest();
    }
}

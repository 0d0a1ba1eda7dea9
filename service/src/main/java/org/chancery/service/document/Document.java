package org.chancery.service.document;

import java.time.LocalDate;
import java.util.UUID;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.keys.Digest;
import org.chancery.service.database.Row;
import org.chancery.service.signer.Signable;
import org.jspecify.annotations.Nullable;

/** What stays on record of a document. None of it names its holder. */
public record Document(
        UUID id,
        @Nullable String number,
        String code,
        @Nullable LocalDate expiry,
        Hashes hashes) implements Signable {

    @Override
    public DataGroupHashes dataGroupHashes() {
        return new DataGroupHashes(hashes.digest(), hashes.byDataGroup());
    }

    static Document read(Row row) {
        return new Document(
                row.id("id"),
                row.orNull("number", row::text),
                row.text("code"),
                row.orNull("expiry", row::date),
                Hashes.unpack(Digest.named(row.text("digest")).orElseThrow(), row.bytes("hashes")));
    }
}

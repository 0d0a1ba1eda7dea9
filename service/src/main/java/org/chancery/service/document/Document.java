package org.chancery.service.document;

import java.time.LocalDate;
import java.util.UUID;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Digest;
import org.chancery.service.database.Row;
import org.chancery.service.signer.Signable;
import org.jspecify.annotations.Nullable;

/** What stays on record of a document. None of it names its holder. Its mode is that of the day when it was registered. */
public record Document(
        UUID id,
        @Nullable String number,
        String code,
        @Nullable LocalDate expiry,
        Hashes hashes,
        LdsVersion lds,
        Mode mode)
        implements Signable {

    @Override
    public DataGroupHashes dataGroupHashes() {
        return new DataGroupHashes(hashes.digest(), hashes.byDataGroup()).in(lds);
    }

    static Document read(Row row) {
        return new Document(
                row.id("id"),
                row.orNull("number", row::text),
                row.text("code"),
                row.orNull("expiry", row::date),
                Hashes.unpack(Digest.named(row.text("digest")).orElseThrow(), row.bytes("hashes")),
                new LdsVersion(row.text("lds_version"), row.text("unicode_version")),
                row.word("mode", Mode.class));
    }
}

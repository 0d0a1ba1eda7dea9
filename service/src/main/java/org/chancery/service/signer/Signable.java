package org.chancery.service.signer;

import java.time.LocalDate;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.Mode;
import org.jspecify.annotations.Nullable;

/** What a Document Signer needs to know of a document. */
public interface Signable {
    String code();

    /** Unknown where a caller sends hashes alone. */
    @Nullable
    LocalDate expiry();

    Mode mode();

    DataGroupHashes dataGroupHashes();
}

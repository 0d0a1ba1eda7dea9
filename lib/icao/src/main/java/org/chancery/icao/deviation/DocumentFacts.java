package org.chancery.icao.deviation;

import java.time.LocalDate;
import java.util.Optional;
import org.chancery.icao.mrz.Mrz;

/** What is known of a document, beside its DS. The MRZ does not hold the date of issue; DG12 may. */
public record DocumentFacts(Optional<String> code, Optional<String> number, Optional<LocalDate> issued) {
    /** Of a document of which only hashes are at hand. */
    public static final DocumentFacts UNKNOWN = new DocumentFacts(Optional.empty(), Optional.empty(), Optional.empty());

    public static DocumentFacts of(Mrz mrz) {
        return new DocumentFacts(Optional.of(mrz.documentCode()), Optional.of(mrz.documentNumber()), Optional.empty());
    }

    /** The number is personal data. */
    @Override
    public String toString() {
        return "the facts of a document";
    }
}

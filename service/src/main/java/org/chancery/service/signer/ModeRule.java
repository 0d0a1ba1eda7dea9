package org.chancery.service.signer;

import java.time.LocalDate;
import org.chancery.icao.signing.Mode;
import org.jspecify.annotations.Nullable;

/**
 * From a day on, some documents are signed in a mode. It is the content of the ceremony that sets it.
 *
 * @param facility absent for all facilities
 * @param documentType a code, or one letter for all codes that start with it; absent for all documents
 * @param from in UTC
 */
public record ModeRule(
        Mode mode, @Nullable String facility, @Nullable String documentType, LocalDate from) {
    boolean appliesTo(String facilityName) {
        return facility == null || facility.equals(facilityName);
    }

    boolean covers(String code) {
        return documentType == null || code.startsWith(documentType);
    }

    String describe() {
        return "From %s, %s of %s are signed in the mode %s"
                .formatted(
                        from,
                        documentType == null ? "all documents" : "the documents of type " + documentType,
                        facility == null ? "every facility" : facility,
                        mode);
    }
}

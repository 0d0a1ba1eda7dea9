package org.chancery.icao.lint;

import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.FaceEncoding;

/** What the dated rules look at. The code and the expiry are empty where no single document is meant. */
record Issue(
        LocalDate day, ChipAccess access, Set<FaceEncoding> faces, Optional<String> code, Optional<LocalDate> expiry) {
    boolean isBefore(LocalDate deadline) {
        return day.isBefore(deadline);
    }

    boolean expiresBefore(LocalDate deadline) {
        return expiry.map(deadline::isAfter).orElse(true);
    }

    boolean hasPlainP() {
        return code.equals(Optional.of("P"));
    }
}

package org.chancery.intake;

import java.time.LocalDate;
import java.util.Optional;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.mrz.Mrz;

/** A document that passed every check. Only {@link DocumentChecker} makes one. */
public final class CheckedDocument implements Verdict {
    private final Mrz mrz;
    private final DocumentFiles files;
    private final LdsVersion lds;
    private final Optional<String> can;

    CheckedDocument(Mrz mrz, DocumentFiles files, LdsVersion lds, Optional<String> can) {
        this.mrz = mrz;
        this.files = files;
        this.lds = lds;
        this.can = can;
    }

    public Mrz mrz() {
        return mrz;
    }

    /** As in the MRZ: capitals, and a filler for each separator. */
    public String documentNumber() {
        return mrz.documentNumber();
    }

    public String documentCode() {
        return mrz.documentCode();
    }

    public LocalDate expiry() {
        return mrz.expiry().orElseThrow();
    }

    /** All that goes onto the chip but the security objects. */
    public DocumentFiles files() {
        return files;
    }

    /** As EF.COM states it, and EF.SOD must. */
    public LdsVersion lds() {
        return lds;
    }

    /** The card access number, a second password for PACE. */
    public Optional<String> can() {
        return can;
    }
}

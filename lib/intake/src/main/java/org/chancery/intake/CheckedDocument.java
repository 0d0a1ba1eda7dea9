package org.chancery.intake;

import java.time.LocalDate;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.Mrz;

/** A document that passed every check. Only {@link DocumentChecker} makes one. */
public final class CheckedDocument implements Verdict {
    private final Mrz mrz;
    private final LocalDate expiry;
    private final Portrait portrait;
    private final FaceEncoding encoding;

    CheckedDocument(Mrz mrz, LocalDate expiry, Portrait portrait, FaceEncoding encoding) {
        this.mrz = mrz;
        this.expiry = expiry;
        this.portrait = portrait;
        this.encoding = encoding;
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
        return expiry;
    }

    /** DG1, DG2, DG14, EF.CardAccess and EF.COM, encoded anew on each call. */
    public DocumentFiles files() {
        return Lds.files(mrz, portrait, encoding);
    }
}

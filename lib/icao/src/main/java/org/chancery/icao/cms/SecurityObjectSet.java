package org.chancery.icao.cms;

import java.util.Optional;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;

/** All that is signed for one document: EF.SOD, and in the mode {@code hybrid-2} also EF.SOD2. */
public record SecurityObjectSet(SecurityObject sod, Optional<SecurityObject> sod2) {
    /** As they go onto the chip. */
    public DocumentFiles files() {
        return addTo(DocumentFiles.empty());
    }

    public DocumentFiles addTo(DocumentFiles files) {
        DocumentFiles signed = files.with(ElementaryFile.SOD, sod.encoded());
        return sod2.map(second -> signed.with(ElementaryFile.SOD2, second.encoded()))
                .orElse(signed);
    }
}

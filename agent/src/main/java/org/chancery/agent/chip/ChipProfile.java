package org.chancery.agent.chip;

import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.mrz.Mrz;

/**
 * The personalization commands of one chip operating system, which Doc 9303 leaves to each vendor. Both methods throw
 * {@link ChipException} if the chip refuses.
 */
public interface ChipProfile {
    /** Writes the files and the access key to a blank chip. Any other chip is refused untouched. */
    void write(ChipChannel chip, DocumentFiles files, Mrz mrz);

    /** Ends personalization for good. */
    void lock(ChipChannel chip);

    /** The interindustry commands of ISO/IEC 7816-4 and 7816-9, as the virtual chip takes them. */
    static ChipProfile iso7816() {
        return new Iso7816Profile();
    }
}

package org.chancery.agent.chip;

import java.util.Optional;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;

/**
 * What is to open a finished chip.
 *
 * @param can the card access number, which opens the chip under PACE as the MRZ does
 * @param bac whether a chip with PACE has BAC as well. One without PACE always has it
 */
public record AccessKeys(Mrz mrz, Optional<String> can, boolean bac) {
    public AccessKeys {
        can = can.map(digits -> new Password.Can(digits).digits());
    }

    public static AccessKeys of(Mrz mrz) {
        return new AccessKeys(mrz, Optional.empty(), false);
    }

    public AccessKeys withCan(String digits) {
        return new AccessKeys(mrz, Optional.of(digits), bac);
    }

    public AccessKeys withBac() {
        return new AccessKeys(mrz, can, true);
    }

    /** The protocols of a chip with these files. EF.CardAccess is what offers PACE. */
    ChipAccess access(DocumentFiles files) {
        if (!files.present().contains(ElementaryFile.CARD_ACCESS)) {
            return ChipAccess.BAC;
        }
        return bac ? ChipAccess.BOTH : ChipAccess.PACE;
    }

    @Override
    public String toString() {
        return "AccessKeys[withheld]";
    }
}

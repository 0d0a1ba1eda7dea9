package org.chancery.agent.chip;

import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.COM;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.SOD;

import java.util.List;
import java.util.NoSuchElementException;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;

/** Reads a chip as a border does, with JMRTD under PACE. Every failure is a {@link ChipException}. */
public final class ChipReader {
    private ChipReader() {}

    /** EF.CardAccess, EF.COM, EF.SOD and the data groups that EF.SOD lists, as read and not yet authenticated. */
    public static DocumentFiles read(ChipChannel chip, Mrz mrz) {
        var session = new PaceSession(chip, mrz);
        DocumentFiles files = DocumentFiles.empty()
                .with(CARD_ACCESS, session.cardAccess())
                .with(COM, session.read(COM))
                .with(SOD, session.read(SOD));
        // Not EF.COM's list, which nobody signed.
        for (ElementaryFile group : listedIn(files.get(SOD))) {
            files = files.with(group, session.read(group));
        }
        return files;
    }

    /** Confirms that the chip opens with the MRZ, gives nothing without it, and takes no write with or without it. */
    public static void confirmLocked(ChipChannel chip, Mrz mrz) {
        chip.reset();
        refused(Commands.send(chip, Commands.rewriteFirstByte(CARD_ACCESS)), "a write to EF.CardAccess");
        // A chip may refuse even this before PACE, which is as good.
        Commands.send(chip, Commands.SELECT_APPLICATION);
        refused(Commands.send(chip, Commands.readFirstByte(DG1)), "a plain read");
        refused(Commands.send(chip, Commands.rewriteFirstByte(DG1)), "a plain write");

        var session = new PaceSession(chip, mrz);
        session.read(DG1);
        refused(session.send(Commands.rewriteFirstByte(DG1)), "a write under PACE");
    }

    private static void refused(ResponseAPDU response, String what) {
        // ISO/IEC 7816-4, 5.6: only 64 to 6F are errors. After a warning, the command was carried out.
        if (response.getNr() > 0 || response.getSW1() < 0x64 || response.getSW1() > 0x6F) {
            throw new ChipException("after the lock, the chip still allows " + what);
        }
    }

    private static List<ElementaryFile> listedIn(byte[] sod) {
        try {
            return SecurityObject.read(sod).dataGroups().stream()
                    .map(number -> ElementaryFile.ofDataGroup(number).orElseThrow())
                    .toList();
        } catch (MalformedException | NoSuchElementException e) {
            throw new ChipException("EF.SOD, as read from the chip, has no readable list of data groups");
        }
    }
}

package org.chancery.agent.chip;

import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.COM;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG2;
import static org.chancery.icao.lds.ElementaryFile.SOD;

import java.util.List;
import java.util.function.Function;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ElementaryFile;

/** What a chip must allow and refuse once it is locked. A write that gets through changes nothing. */
record LockCheck(ChipChannel chip, AccessKeys keys) {
    private static final List<ElementaryFile> MANDATORY = List.of(COM, SOD, DG1, DG2);

    void run() {
        refusesStrangers();
        Password mrz = Password.of(keys.mrz());
        Session first = new Session(chip, mrz, ChipAccess.BOTH);
        onlyReads(first);
        if (first.protocol() == ChipAccess.PACE) {
            keys.can().ifPresent(can -> onlyReads(new Session(chip, new Password.Can(can), ChipAccess.PACE)));
            if (keys.bac()) {
                onlyReads(new Session(chip, mrz, ChipAccess.BAC));
            } else {
                refusesBac(mrz);
            }
        }
    }

    private void refusesStrangers() {
        chip.reset();
        Function<CommandAPDU, ResponseAPDU> plain = command -> Commands.send(chip, command);
        refusesWrite(plain, CARD_ACCESS, "a plain write");
        // A chip may refuse even this before PACE, which is as good.
        Commands.send(chip, Commands.SELECT_APPLICATION);
        for (ElementaryFile file : MANDATORY) {
            refused(plain.apply(Commands.readByShortId(file, 1)), "a plain read of " + file);
            if (selects(plain, file)) {
                refused(plain.apply(Commands.read(0, 1)), "a plain read of " + file);
            }
            refusesWrite(plain, file, "a plain write");
        }
    }

    private static void onlyReads(Session session) {
        session.read(DG1);
        for (ElementaryFile file : MANDATORY) {
            refusesWrite(
                    session::send, file, "a write under " + session.protocol().name());
        }
    }

    /** From 2028 a new document must not have BAC (Doc 9303 Part 11, 4.1). */
    private void refusesBac(Password mrz) {
        try {
            new Session(chip, mrz, ChipAccess.BAC).read(DG1);
        } catch (ChipException e) {
            if (e.unanswered()) {
                throw e;
            }
            return;
        }
        throw stillAllows("BAC, which it was not to have");
    }

    /** By selection first: a chip without short identifiers takes one for an offset in the selected file. */
    private static void refusesWrite(Function<CommandAPDU, ResponseAPDU> link, ElementaryFile file, String how) {
        byte[] firstByte = {(byte) file.tag()};
        if (selects(link, file)) {
            refused(link.apply(Commands.update(0, firstByte)), how + " to " + file);
        }
        refused(link.apply(Commands.updateByShortId(file, firstByte)), how + " to " + file);
    }

    private static boolean selects(Function<CommandAPDU, ResponseAPDU> link, ElementaryFile file) {
        return link.apply(Commands.select(file)).getSW() == Commands.SUCCESS;
    }

    private static void refused(ResponseAPDU response, String what) {
        // ISO/IEC 7816-4, 5.6: only 64 to 6F are errors. After a warning, the command was carried out.
        if (response.getNr() > 0 || response.getSW1() < 0x64 || response.getSW1() > 0x6F) {
            throw stillAllows(what);
        }
    }

    private static ChipException stillAllows(String what) {
        return new ChipException(Kind.NOT_LOCKED, "after the lock, the chip still allows " + what);
    }
}

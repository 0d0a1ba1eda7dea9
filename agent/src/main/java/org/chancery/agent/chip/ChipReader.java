package org.chancery.agent.chip;

import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.COM;
import static org.chancery.icao.lds.ElementaryFile.DG3;
import static org.chancery.icao.lds.ElementaryFile.DG4;
import static org.chancery.icao.lds.ElementaryFile.SOD;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;

/** Reads a chip as a border does, with JMRTD's PACE and BAC. Every failure of the chip is a {@link ChipException}. */
public final class ChipReader {
    /** The most that a protected answer to a short APDU holds. */
    public static final int SHORT_BLOCK = 223;

    /** The JDK's PC/SC binding takes answers of up to 8,192 bytes. */
    public static final int LONGEST_BLOCK = 8000;

    private static final int SHORTEST_BLOCK = 16;

    private final Meter meter;
    private final Session session;
    private final List<ElementaryFile> withheld = new ArrayList<>();
    private DocumentFiles files = DocumentFiles.empty();

    private ChipReader(ChipChannel chip, Password password, ChipAccess allowed, int blockSize) {
        meter = new Meter(chip);
        session = new Session(meter, password, allowed, blockSize);
        meter.endStage(session.protocol().name());
    }

    /** The files, in short APDUs, under PACE if the chip offers it and otherwise under BAC. */
    public static DocumentFiles read(ChipChannel chip, Mrz mrz) {
        return read(chip, Password.of(mrz), ChipAccess.BOTH, SHORT_BLOCK).files();
    }

    /**
     * Reads any EF.CardAccess, EF.COM, EF.SOD and the files that EF.SOD lists.
     *
     * @param blockSize the bytes asked for at a time; more than {@link #SHORT_BLOCK} takes extended APDUs
     */
    public static Reading read(ChipChannel chip, Password password, ChipAccess allowed, int blockSize) {
        checkBlockSize(blockSize);
        return new ChipReader(chip, password, allowed, blockSize).readAll();
    }

    public static void checkBlockSize(int bytes) {
        if (bytes < SHORTEST_BLOCK || bytes > LONGEST_BLOCK) {
            throw new IllegalArgumentException("a block is %d to %d bytes".formatted(SHORTEST_BLOCK, LONGEST_BLOCK));
        }
    }

    /** Confirms that the chip opens with these keys, gives nothing without them, and takes no write in any case. */
    public static void confirmLocked(ChipChannel chip, AccessKeys keys) {
        new LockCheck(chip, keys).run();
    }

    private Reading readAll() {
        session.cardAccess().ifPresent(content -> files = files.with(CARD_ACCESS, content));
        fetch(COM);
        fetch(SOD);
        listedIn(files.get(SOD)).forEach(this::fetch);
        return new Reading(files, session.protocol(), session.suite(), List.copyOf(withheld), meter.stages());
    }

    private void fetch(ElementaryFile file) {
        try {
            files = files.with(file, session.read(file));
        } catch (ChipException e) {
            if (e.kind() != Kind.REFUSED || !isSensitive(file)) {
                throw e;
            }
            withheld.add(file);
        }
        meter.endStage(file.toString());
    }

    private static boolean isSensitive(ElementaryFile file) {
        return file == DG3 || file == DG4;
    }

    /** Not EF.COM's list, which nobody signed. What may be refused comes last, as a refusal can end the session. */
    private static List<ElementaryFile> listedIn(byte[] sod) {
        var listed = new ArrayList<ElementaryFile>();
        try {
            SecurityObject object = SecurityObject.read(sod);
            if (object.announcesSecondFile()) {
                listed.add(ElementaryFile.SOD2);
            }
            object.dataGroups()
                    .forEach(number ->
                            listed.add(ElementaryFile.ofDataGroup(number).orElseThrow()));
        } catch (MalformedException | NoSuchElementException e) {
            throw new ChipException(Kind.DAMAGED, "EF.SOD, as read from the chip, has no readable list of data groups");
        }
        listed.sort(Comparator.comparing(ChipReader::isSensitive));
        return listed;
    }
}

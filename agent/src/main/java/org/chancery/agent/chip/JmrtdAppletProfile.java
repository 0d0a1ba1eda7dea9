package org.chancery.agent.chip;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;
import static org.chancery.agent.chip.Commands.require;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import net.sf.scuba.smartcards.CommandAPDU;
import org.bouncycastle.util.Arrays;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;

/** JMRTD's passport applet for Java Card. It has BAC only and no transport key, and so is for specimens. */
final class JmrtdAppletProfile implements ChipProfile {
    // With its header, a command fits the 133 bytes that the smallest APDU buffer has.
    private static final int BLOCK = 128;
    private static final int SHORTEST_NUMBER = 9;
    private static final int MRZ_OBJECT = 0x62;
    private static final int OCTET_STRING = 0x04;

    /** The applet's table of files is fixed. It lists DG3 and DG4, but only for a terminal that EAC has admitted. */
    private static final Set<ElementaryFile> FILES = files();

    private final ChipCapacity capacity;

    JmrtdAppletProfile(ChipCapacity capacity, Optional<TransportKey> key) {
        if (key.isPresent()) {
            throw new IllegalArgumentException("the JMRTD applet has no transport key, and one was given");
        }
        if (capacity.access() != ChipAccess.BAC || capacity.largestFile() > Short.MAX_VALUE) {
            throw new IllegalArgumentException("the JMRTD applet has BAC only, and files of at most 32,767 bytes");
        }
        this.capacity = capacity;
    }

    private static Set<ElementaryFile> files() {
        Set<ElementaryFile> files = EnumSet.range(ElementaryFile.DG5, ElementaryFile.DG15);
        files.addAll(Set.of(ElementaryFile.COM, ElementaryFile.SOD, ElementaryFile.DG1, ElementaryFile.DG2));
        return files;
    }

    @Override
    public ChipCapacity capacity() {
        return capacity;
    }

    @Override
    public void check(DocumentFiles files, AccessKeys keys) {
        ChipProfile.super.check(files, keys);
        for (ElementaryFile file : files.present()) {
            if (!FILES.contains(file)) {
                throw new ChipException(Kind.UNSUITABLE, "the JMRTD applet cannot hold " + file);
            }
        }
    }

    @Override
    public void open(ChipChannel chip) {
        select(chip);
        Commands.requireNoDocument(chip);
    }

    @Override
    public void write(ChipChannel chip, DocumentFiles files, AccessKeys keys) {
        check(files, keys);
        open(chip);
        for (ElementaryFile file : files.present()) {
            byte[] content = files.get(file);
            byte[] sizeAndId = Arrays.concatenate(Commands.number(content.length), Commands.number(file.fid()));
            CommandAPDU create = new CommandAPDU(0, 0xE0, 0, 0, wrapDO(0x63, sizeAndId));
            require(chip, create, "create " + file + " of " + content.length + " bytes");
            require(chip, Commands.select(file), "select " + file);
            Commands.fill(chip, file, content, BLOCK);
        }
        require(chip, new CommandAPDU(0, 0xDA, 0, MRZ_OBJECT, fields(keys.mrz())), "take its BAC key");
    }

    @Override
    public void lock(ChipChannel chip) {
        select(chip);
        require(chip, new CommandAPDU(0, 0xDA, 0xDE, 0xAD), "lock");
    }

    private static void select(ChipChannel chip) {
        chip.reset();
        require(chip, Commands.SELECT_APPLICATION, "select the passport applet");
    }

    /** The applet adds the check digits, but not the fillers of a short number. */
    private static byte[] fields(Mrz mrz) {
        String number = mrz.documentNumber();
        String padded = number + "<".repeat(Math.max(0, SHORTEST_NUMBER - number.length()));
        return wrapDO(MRZ_OBJECT, Arrays.concatenate(text(padded), text(mrz.dateOfBirth()), text(mrz.dateOfExpiry())));
    }

    private static byte[] text(String field) {
        return wrapDO(OCTET_STRING, field.getBytes(StandardCharsets.US_ASCII));
    }
}

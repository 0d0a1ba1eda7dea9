package org.chancery.agent.chip;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;

import java.nio.charset.StandardCharsets;
import net.sf.scuba.smartcards.CommandAPDU;
import org.bouncycastle.util.Arrays;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;
import org.chancery.keys.Digest;

/** Personalization in short APDUs: CREATE FILE, UPDATE BINARY, PUT DATA for the key, and ACTIVATE FILE to lock. */
final class Iso7816Profile implements ChipProfile {
    // Leaves room for the offset and data objects of an odd INS.
    private static final int BLOCK = 240;
    private static final int FILE_NOT_FOUND = 0x6A82;
    private static final int NO_MEMORY = 0x6A84;
    private static final byte TRANSPARENT_FILE = 0x01;

    @Override
    public void write(ChipChannel chip, DocumentFiles files, Mrz mrz) {
        require(chip, Commands.SELECT_MASTER_FILE, "select its master file");
        // EF.CardAccess is made first, so every chip that was ever begun has it.
        if (Commands.send(chip, Commands.select(ElementaryFile.CARD_ACCESS)).getSW() != FILE_NOT_FOUND) {
            throw new ChipException("the chip is not blank");
        }
        write(chip, ElementaryFile.CARD_ACCESS, files.get(ElementaryFile.CARD_ACCESS));
        require(chip, Commands.SELECT_APPLICATION, "select the eMRTD application");
        for (ElementaryFile file : files.present()) {
            if (file != ElementaryFile.CARD_ACCESS) {
                write(chip, file, files.get(file));
            }
        }
        // Doc 9303 Part 11, 9.7.3: the encoding of the MRZ as a PACE password.
        byte[] password = Digest.SHA_1.hash(mrz.mrzInformation().getBytes(StandardCharsets.US_ASCII));
        require(chip, new CommandAPDU(0, 0xDA, 0x01, 0x01, password), "take its access key");
    }

    @Override
    public void lock(ChipChannel chip) {
        require(chip, Commands.SELECT_MASTER_FILE, "select its master file");
        require(chip, new CommandAPDU(0, 0x44, 0, 0), "lock");
    }

    private static void write(ChipChannel chip, ElementaryFile file, byte[] content) {
        byte[] parameters = Arrays.concatenate(
                wrapDO(0x80, Commands.number(content.length)),
                wrapDO(0x82, new byte[] {TRANSPARENT_FILE}),
                wrapDO(0x83, Commands.number(file.fid())),
                wrapDO(0x88, new byte[] {(byte) (file.sfi() << 3)}));
        CommandAPDU create = new CommandAPDU(0, 0xE0, 0, 0, wrapDO(0x62, parameters));
        require(chip, create, "create " + file + " of " + content.length + " bytes");
        for (int offset = 0; offset < content.length; offset += BLOCK) {
            byte[] block = Arrays.copyOfRange(content, offset, Math.min(offset + BLOCK, content.length));
            require(chip, Commands.update(offset, block), "write " + file + " at offset " + offset);
        }
    }

    private static void require(ChipChannel chip, CommandAPDU command, String act) {
        int status = Commands.send(chip, command).getSW();
        if (status != Commands.SUCCESS) {
            String meaning = status == NO_MEMORY ? ", not enough memory" : "";
            throw new ChipException("the chip would not %s (status %04X%s)".formatted(act, status, meaning));
        }
    }
}

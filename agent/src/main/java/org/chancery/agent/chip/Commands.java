package org.chancery.agent.chip;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.bouncycastle.util.Arrays;
import org.bouncycastle.util.BigIntegers;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ElementaryFile;

/** The file commands that every eMRTD understands (Doc 9303 Part 10, 3.6 and 3.8), and how they are sent. */
final class Commands {
    static final int SUCCESS = 0x9000;
    static final int END_OF_FILE = 0x6282;
    static final int REFERENCE_NOT_FOUND = 0x6A88;
    static final int LAST_OFFSET_IN_HEADER = 0x7FFF;
    static final CommandAPDU SELECT_MASTER_FILE = new CommandAPDU(0, 0xA4, 0x00, 0x0C, new byte[] {0x3F, 0x00});
    static final CommandAPDU SELECT_APPLICATION =
            new CommandAPDU(0, 0xA4, 0x04, 0x0C, HexFormat.of().parseHex("A0000002471001"));

    private static final int FILE_NOT_FOUND = 0x6A82;
    private static final int NO_MEMORY = 0x6A84;
    private static final int BY_SHORT_IDENTIFIER = 0x80;

    private Commands() {}

    static CommandAPDU select(ElementaryFile file) {
        return new CommandAPDU(0, 0xA4, 0x02, 0x0C, number(file.fid()));
    }

    static CommandAPDU update(int offset, byte[] data) {
        if (offset <= LAST_OFFSET_IN_HEADER) {
            return new CommandAPDU(0, 0xD6, offset >> 8, offset & 0xFF, data);
        }
        return new CommandAPDU(0, 0xD7, 0, 0, Arrays.concatenate(wrapDO(0x54, number(offset)), wrapDO(0x53, data)));
    }

    /** Past the last offset that fits the header, the answer is a data object, whose header counts in the length. */
    static CommandAPDU read(int offset, int length) {
        if (offset <= LAST_OFFSET_IN_HEADER) {
            return new CommandAPDU(0, 0xB0, offset >> 8, offset & 0xFF, length);
        }
        return new CommandAPDU(0, 0xB1, 0, 0, wrapDO(0x54, number(offset)), length);
    }

    static CommandAPDU readByShortId(ElementaryFile file, int length) {
        return new CommandAPDU(0, 0xB0, BY_SHORT_IDENTIFIER | file.sfi(), 0, length);
    }

    static CommandAPDU updateByShortId(ElementaryFile file, byte[] data) {
        return new CommandAPDU(0, 0xD6, BY_SHORT_IDENTIFIER | file.sfi(), 0, data);
    }

    /** Big-endian, in two bytes or as many more as it takes. */
    static byte[] number(int value) {
        BigInteger number = BigInteger.valueOf(value);
        return BigIntegers.asUnsignedByteArray(Math.max(2, BigIntegers.getUnsignedByteLength(number)), number);
    }

    static ResponseAPDU send(ChipChannel chip, CommandAPDU command) {
        byte[] response = chip.transmit(command.getBytes());
        if (response.length < 2) {
            throw new ChipException(Kind.LINK_LOST, "the chip answered without a status word");
        }
        return new ResponseAPDU(response);
    }

    /** Sends a command that must succeed. The act completes "the chip would not …". */
    static void require(ChipChannel chip, CommandAPDU command, String act) {
        int status = send(chip, command).getSW();
        if (status != SUCCESS) {
            throw refusal(act, status);
        }
    }

    static ChipException refusal(String act, int status) {
        String meaning = status == NO_MEMORY ? ", not enough memory" : "";
        return new ChipException(Kind.REFUSED, "the chip would not %s (status %04X%s)".formatted(act, status, meaning));
    }

    /** Writes the selected file from its start. */
    static void fill(ChipChannel chip, ElementaryFile file, byte[] content, int blockSize) {
        for (int offset = 0; offset < content.length; offset += blockSize) {
            byte[] block = Arrays.copyOfRange(content, offset, Math.min(offset + blockSize, content.length));
            require(chip, update(offset, block), "write " + file + " at offset " + offset);
        }
    }

    /** In the selected application. EF.COM is written first here, but other software may have begun elsewhere. */
    static void requireNoDocument(ChipChannel chip) {
        List.of(ElementaryFile.COM, ElementaryFile.SOD, ElementaryFile.DG1, ElementaryFile.DG2)
                .forEach(file -> requireAbsent(chip, file));
    }

    /** A locked chip does not tell which files it has, and so fails this too. */
    static void requireAbsent(ChipChannel chip, ElementaryFile file) {
        if (send(chip, select(file)).getSW() != FILE_NOT_FOUND) {
            throw new ChipException(Kind.NOT_BLANK, "the chip is not blank");
        }
    }
}

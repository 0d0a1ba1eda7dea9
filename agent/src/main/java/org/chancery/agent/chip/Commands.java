package org.chancery.agent.chip;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;

import java.math.BigInteger;
import java.util.HexFormat;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.bouncycastle.util.Arrays;
import org.bouncycastle.util.BigIntegers;
import org.chancery.icao.lds.ElementaryFile;

/** The file commands that every eMRTD understands (Doc 9303 Part 10, 3.6 and 3.8). */
final class Commands {
    static final int SUCCESS = 0x9000;
    static final CommandAPDU SELECT_MASTER_FILE = new CommandAPDU(0, 0xA4, 0x00, 0x0C, new byte[] {0x3F, 0x00});
    static final CommandAPDU SELECT_APPLICATION =
            new CommandAPDU(0, 0xA4, 0x04, 0x0C, HexFormat.of().parseHex("A0000002471001"));

    static final int BY_SHORT_IDENTIFIER = 0x80;
    static final int LAST_OFFSET_IN_HEADER = 0x7FFF;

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

    static CommandAPDU readFar(int offset, int length) {
        return new CommandAPDU(0, 0xB1, 0, 0, wrapDO(0x54, number(offset)), length);
    }

    static CommandAPDU readFirstByte(ElementaryFile file) {
        return new CommandAPDU(0, 0xB0, BY_SHORT_IDENTIFIER | file.sfi(), 0, 1);
    }

    /** Writes the byte that is there already, so that it harms no chip that lets it through. */
    static CommandAPDU rewriteFirstByte(ElementaryFile file) {
        return new CommandAPDU(0, 0xD6, BY_SHORT_IDENTIFIER | file.sfi(), 0, new byte[] {(byte) file.tag()});
    }

    /** Big-endian, in two bytes or as many more as it takes. */
    static byte[] number(int value) {
        BigInteger number = BigInteger.valueOf(value);
        return BigIntegers.asUnsignedByteArray(Math.max(2, BigIntegers.getUnsignedByteLength(number)), number);
    }

    static ResponseAPDU send(ChipChannel chip, CommandAPDU command) {
        byte[] response = chip.transmit(command.getBytes());
        if (response.length < 2) {
            throw new ChipException("the chip answered without a status word");
        }
        return new ResponseAPDU(response);
    }
}

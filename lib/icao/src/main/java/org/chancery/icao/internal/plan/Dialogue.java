package org.chancery.icao.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.chancery.icao.lds.ElementaryFile;

/**
 * The APDUs in which Chancery's reader fetches a chip's files, worked out from the files' sizes. It opens the chip with
 * PACE if there is an EF.CardAccess, and otherwise with BAC (Doc 9303 Part 11, 4.2).
 */
final class Dialogue {
    private static final int STATUS = 2;
    private static final int COMMAND_HEADER = 4;
    private static final int FILE_ID = 2;
    private static final int APPLICATION_ID = 7;
    private static final int FILE_HEADER = 8;
    private static final int LAST_OFFSET_IN_HEADER = 0x7FFF;
    private static final int LONGEST_SHORT_ANSWER = 256;

    // The data objects of secure messaging (Part 11, 9.8.4), and the block sizes of AES and 3DES.
    private static final int MAC_OBJECT = 10;
    private static final int STATUS_OBJECT = 4;
    private static final int AES_BLOCK = 16;
    private static final int DES_BLOCK = 8;

    private static final Apdu PLAIN_SELECT = new Apdu(COMMAND_HEADER + 1 + FILE_ID, STATUS);

    // MSE:Set AT, then the nonce, the mapping, the key agreement and the tokens, on a curve of 256 bits.
    private static final List<Apdu> PACE =
            List.of(new Apdu(23, 2), new Apdu(8, 22), new Apdu(75, 71), new Apdu(75, 71), new Apdu(18, 14));

    // SELECT of the application, GET CHALLENGE and EXTERNAL AUTHENTICATE.
    private static final List<Apdu> BAC = List.of(new Apdu(12, 2), new Apdu(5, 10), new Apdu(46, 42));

    private final int cipherBlock;
    private final int blockSize;
    private final List<Apdu> apdus = new ArrayList<>();

    /** The lengths of a whole command and of its whole answer. */
    record Apdu(int sent, int received) {}

    private Dialogue(int cipherBlock, int blockSize) {
        this.cipherBlock = cipherBlock;
        this.blockSize = blockSize;
    }

    static List<Apdu> reading(Map<ElementaryFile, Integer> sizes, int blockSize) {
        Integer cardAccess = sizes.get(ElementaryFile.CARD_ACCESS);
        var dialogue = new Dialogue(cardAccess == null ? DES_BLOCK : AES_BLOCK, blockSize);
        dialogue.apdus.add(PLAIN_SELECT);
        if (cardAccess == null) {
            dialogue.apdus.addAll(BAC);
        } else {
            dialogue.openWithPace(cardAccess);
        }
        sizes.forEach((file, size) -> {
            if (file != ElementaryFile.CARD_ACCESS) {
                dialogue.fetch(size);
            }
        });
        return List.copyOf(dialogue.apdus);
    }

    private void openWithPace(int cardAccess) {
        apdus.add(new Apdu(COMMAND_HEADER + 1, FILE_HEADER + STATUS));
        apdus.add(new Apdu(COMMAND_HEADER + 1, cardAccess - FILE_HEADER + STATUS));
        apdus.addAll(PACE);
        select(APPLICATION_ID);
    }

    /** The first answer tells the file's length. */
    private void fetch(int size) {
        select(FILE_ID);
        int offset = read(0, FILE_HEADER);
        while (offset < size) {
            offset += read(offset, Math.min(blockSize, size - offset));
        }
    }

    private void select(int identifier) {
        exchange(object(1 + padded(identifier)), 0, 0);
    }

    /** Returns how many of the file's bytes came. Far into a file, the offset and the answer are data objects. */
    private int read(int offset, int wanted) {
        if (offset <= LAST_OFFSET_IN_HEADER) {
            exchange(0, wanted, object(1 + padded(wanted)));
            return wanted;
        }
        int expected = Math.min(blockSize, object(wanted));
        int content = wanted;
        while (object(content) > expected) {
            content--;
        }
        exchange(object(padded(object(offset > 0xFFFF ? 3 : 2))), expected, object(padded(object(content))));
        return content;
    }

    private void exchange(int commandObject, int expected, int answerObject) {
        boolean extended = expected > LONGEST_SHORT_ANSWER;
        int expectedObject = expected == 0 ? 0 : object(extended ? 2 : 1);
        int lengthFields = extended ? 5 : 2;
        apdus.add(new Apdu(
                COMMAND_HEADER + lengthFields + commandObject + expectedObject + MAC_OBJECT,
                answerObject + STATUS_OBJECT + MAC_OBJECT + STATUS));
    }

    /** Padding adds at least one byte. */
    private int padded(int length) {
        return (length / cipherBlock + 1) * cipherBlock;
    }

    /** With a tag of one byte, and the length. */
    private static int object(int length) {
        int lengthField = length < 0x80 ? 1 : length < 0x100 ? 2 : 3;
        return 1 + lengthField + length;
    }
}

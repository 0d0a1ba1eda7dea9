package org.chancery.icao.lds;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;

/** The files of the eMRTD application, and EF.CardAccess of the master file (Doc 9303 Part 10, Table 38). */
public enum ElementaryFile {
    CARD_ACCESS("EF.CardAccess", 0x1C, 0x31),
    COM("EF.COM", 0x1E, 0x60),
    SOD("EF.SOD", 0x1D, 0x77),
    /** A national extension: the post-quantum security object of the mode {@code hybrid-2}. */
    SOD2("EF.SOD2", 0x1B, 0x77),
    DG1(1, 0x61),
    DG2(2, 0x75),
    DG3(3, 0x63),
    DG4(4, 0x76),
    DG5(5, 0x65),
    DG6(6, 0x66),
    DG7(7, 0x67),
    DG8(8, 0x68),
    DG9(9, 0x69),
    DG10(10, 0x6A),
    DG11(11, 0x6B),
    DG12(12, 0x6C),
    DG13(13, 0x6D),
    DG14(14, 0x6E),
    DG15(15, 0x6F),
    DG16(16, 0x70);

    private final String label;
    private final int sfi;
    private final int tag;

    ElementaryFile(int dataGroup, int tag) {
        this("DG" + dataGroup, dataGroup, tag);
    }

    ElementaryFile(String label, int sfi, int tag) {
        this.label = label;
        this.sfi = sfi;
        this.tag = tag;
    }

    public static Optional<ElementaryFile> ofDataGroup(int number) {
        return Arrays.stream(values())
                .filter(file -> file.isDataGroup() && file.sfi == number)
                .findFirst();
    }

    public static Optional<ElementaryFile> ofTag(int tag) {
        return Arrays.stream(values()).filter(file -> file.tag == tag).findFirst();
    }

    /** The file identifier. */
    public int fid() {
        return 0x0100 | sfi;
    }

    /** The short file identifier. */
    public int sfi() {
        return sfi;
    }

    /** The file's first byte. EF.CardAccess has no tag of its own, and starts as any SET does. */
    public int tag() {
        return tag;
    }

    public boolean isDataGroup() {
        return sfi <= 16;
    }

    public OptionalInt dataGroupNumber() {
        return isDataGroup() ? OptionalInt.of(sfi) : OptionalInt.empty();
    }

    /** The name in a document folder, such as {@code DG1.bin} or {@code EF.SOD.bin}. */
    public String fileName() {
        return label + ".bin";
    }

    /** Doc 9303's name, such as {@code DG1} or {@code EF.SOD}. */
    @Override
    public String toString() {
        return label;
    }
}

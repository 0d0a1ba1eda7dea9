package org.chancery.agent.virtual;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Predicate;
import net.sf.scuba.tlv.TLVUtil;
import org.chancery.agent.virtual.Memory.File;
import org.chancery.icao.lds.ElementaryFile;
import org.jspecify.annotations.Nullable;

/** The master file and the eMRTD application, their transparent files, and the commands that work on them. */
final class FileSystem {
    private static final byte[] APPLICATION_ID = HexFormat.of().parseHex("A0000002471001");
    private static final int MASTER_FILE_ID = 0x3F00;
    private static final int NO_SHORT_ID = 0;
    private static final int LAST_SHORT_ID = 30;

    /** What a terminal may do with the files. EF.CardAccess is free to all. */
    enum Rights {
        NONE,
        /** It can see which files there are, and so whether the chip is blank. */
        SELECT,
        READ
    }

    private record Place(File file, int offset) {
        int remaining() {
            return file.content().length - offset;
        }
    }

    private final Memory memory;
    private boolean inApplication;
    private @Nullable File current;

    FileSystem(Memory memory) {
        this.memory = memory;
    }

    void selectMasterFile() {
        inApplication = false;
        current = null;
    }

    boolean isMasterFileSelected() {
        return !inApplication && current == null;
    }

    boolean isInApplication() {
        return inApplication;
    }

    Response select(Command command, Rights rights) {
        // There is no control information to return, whether or not P2 asks for it.
        Status.WRONG_PARAMETERS.unless(command.p2() == 0x0C || command.p2() == 0x00);
        switch (command.p1()) {
            case 0x00, 0x02 -> selectById(command, rights);
            case 0x04 -> {
                Status.FILE_NOT_FOUND.unless(Arrays.equals(command.data(), APPLICATION_ID));
                inApplication = true;
                current = null;
            }
            default -> throw new Refusal(Status.WRONG_PARAMETERS);
        }
        return Response.of(Status.SUCCESS);
    }

    /** ISO/IEC 7816-9 CREATE FILE, for a transparent file in the current folder. The new file is selected. */
    Response create(Command command) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0);
        DataObjects parameters = DataObjects.within(0x62, command.data());
        int size = DataObjects.number(parameters.get(0x80));
        int id = DataObjects.number(parameters.get(0x83));
        int shortId = parameters.find(0x88).map(DataObjects::number).orElse(NO_SHORT_ID) >> 3;
        Status.WRONG_DATA.unless(DataObjects.number(parameters.get(0x82)) == 0x01);
        Status.WRONG_DATA.unless(id > 0 && id < 0xFFFF && id != MASTER_FILE_ID && shortId <= LAST_SHORT_ID);
        Status.FILE_EXISTS.unless(find(file -> file.id() == id || (shortId != NO_SHORT_ID && file.shortId() == shortId))
                .isEmpty());
        Status.NO_MEMORY.unless(memory.hasRoomFor(size));
        memory.change(new Change.Create(inApplication, id, shortId, size));
        current = find(file -> file.id() == id).orElseThrow();
        return Response.of(Status.SUCCESS);
    }

    Response update(Command command) {
        byte[] data = command.odd() ? new DataObjects(command.data()).get(0x53) : command.data();
        Status.WRONG_LENGTH.unless(data.length > 0);
        Place place = place(command, Rights.READ);
        Status.NO_MEMORY.unless(data.length <= place.remaining());
        memory.change(new Change.Write(inApplication, place.file().id(), place.offset(), data));
        return Response.of(Status.SUCCESS);
    }

    Response read(Command command, Rights rights) {
        int wanted = command.odd() ? roomInDataObject(command.expected()) : command.expected();
        Status.WRONG_LENGTH.unless(wanted > 0 && (command.odd() || command.data().length == 0));
        Place place = place(command, rights);
        int length = Math.min(wanted, place.remaining());
        byte[] data = Arrays.copyOfRange(place.file().content(), place.offset(), place.offset() + length);
        // An Le of zeros asks for whatever there is.
        boolean any = command.expected() == Command.SHORT_MAXIMUM || command.expected() == Command.EXTENDED_MAXIMUM;
        Status status = length == wanted || any ? Status.SUCCESS : Status.END_OF_FILE;
        return new Response(command.odd() ? TLVUtil.wrapDO(0x53, data) : data, status);
    }

    private void selectById(Command command, Rights rights) {
        boolean anyKind = command.p1() == 0x00;
        Status.WRONG_LENGTH.unless(command.data().length == 2 || (anyKind && command.data().length == 0));
        int id = command.data().length == 0 ? MASTER_FILE_ID : DataObjects.number(command.data());
        if (anyKind && id == MASTER_FILE_ID) {
            selectMasterFile();
        } else {
            open(file -> file.id() == id, rights);
        }
    }

    /** The file and offset that READ BINARY or UPDATE BINARY names, in any of the ways of ISO/IEC 7816-4, 11.2.2. */
    private Place place(Command command, Rights rights) {
        File file;
        int offset;
        if (command.odd()) {
            offset = DataObjects.number(new DataObjects(command.data()).get(0x54));
            file = named(command.parameters(), rights);
        } else if (command.p1() < 0x80) {
            offset = command.parameters();
            file = named(0, rights);
        } else {
            Status.WRONG_PARAMETERS.unless((command.p1() & 0x7F) <= LAST_SHORT_ID);
            offset = command.p2();
            file = named(command.p1() & 0x7F, rights);
        }
        Status.WRONG_OFFSET.unless(offset < file.content().length);
        return new Place(file, offset);
    }

    /** Zero names the current file, a small number is a short identifier, and any other an identifier. */
    private File named(int reference, Rights rights) {
        if (reference != 0) {
            open(file -> reference == (reference <= LAST_SHORT_ID ? file.shortId() : file.id()), rights);
        }
        if (current == null) {
            throw new Refusal(Status.NO_CURRENT_FILE);
        }
        Status.SECURITY_NOT_SATISFIED.unless(rights == Rights.READ || current.is(ElementaryFile.CARD_ACCESS));
        return current;
    }

    private void open(Predicate<File> wanted, Rights rights) {
        // Even which data groups there are is withheld.
        Status.SECURITY_NOT_SATISFIED.unless(rights != Rights.NONE || !inApplication);
        File file = find(wanted).orElseThrow(() -> new Refusal(Status.FILE_NOT_FOUND));
        Status.SECURITY_NOT_SATISFIED.unless(rights != Rights.NONE || file.is(ElementaryFile.CARD_ACCESS));
        current = file;
    }

    private Optional<File> find(Predicate<File> wanted) {
        return memory.file(file -> file.inApplication() == inApplication && wanted.test(file));
    }

    /** The longest value of a data object that, with its tag and length, fits in so many bytes. */
    private static int roomInDataObject(int bytes) {
        return Math.max(Math.min(bytes - 2, 0x7F), Math.max(Math.min(bytes - 3, 0xFF), bytes - 4));
    }
}

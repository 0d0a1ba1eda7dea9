package org.chancery.agent.virtual;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.chancery.icao.lds.ElementaryFile;

/** What a chip keeps without power: its files, its keys, and whether it is locked. */
final class Memory {
    /** What each file costs beyond its content. */
    static final int FILE_HEADER = 16;

    enum Item {
        TRANSPORT_KEY,
        TRIES_LEFT,
        PACE_MRZ,
        PACE_CAN,
        BAC_SEED,
        LOCK
    }

    record File(boolean inApplication, int id, int shortId, byte[] content) {
        boolean is(ElementaryFile file) {
            return id == file.fid() && inApplication == (file != ElementaryFile.CARD_ACCESS);
        }
    }

    private final List<File> files = new ArrayList<>();
    private final Map<Item, byte[]> items = new EnumMap<>(Item.class);
    private final Consumer<Change> keeper;
    private int free;

    Memory(int size) {
        this(size, _ -> {});
    }

    /** The keeper gets each change before it takes effect. */
    Memory(int size, Consumer<Change> keeper) {
        this.free = size;
        this.keeper = keeper;
    }

    boolean hasRoomFor(int fileSize) {
        return fileSize >= 0 && fileSize <= free - FILE_HEADER;
    }

    Optional<File> file(Predicate<File> wanted) {
        return files.stream().filter(wanted).findFirst();
    }

    Optional<byte[]> content(ElementaryFile wanted) {
        return file(file -> file.is(wanted)).map(File::content);
    }

    Optional<byte[]> item(Item item) {
        return Optional.ofNullable(items.get(item));
    }

    boolean has(Item item) {
        return items.containsKey(item);
    }

    void put(Item item, byte... value) {
        change(new Change.Put(item, value));
    }

    void change(Change change) {
        keeper.accept(change);
        restore(change);
    }

    /** Takes a change that is kept already. */
    void restore(Change change) {
        switch (change) {
            case Change.Create(boolean inApplication, int id, int shortId, int size) -> {
                Status.NO_MEMORY.unless(hasRoomFor(size));
                free -= size + FILE_HEADER;
                files.add(new File(inApplication, id, shortId, new byte[size]));
            }
            case Change.Write(boolean inApplication, int id, int offset, byte[] bytes) -> {
                File target = file(file -> file.inApplication() == inApplication && file.id() == id)
                        .orElseThrow();
                System.arraycopy(bytes, 0, target.content(), offset, bytes.length);
            }
            case Change.Put(Item item, byte[] value) -> items.put(item, value);
        }
    }
}

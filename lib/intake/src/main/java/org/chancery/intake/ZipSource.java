package org.chancery.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalLong;
import org.chancery.intake.internal.ZipPaths;
import org.chancery.intake.internal.scratch.Scratch;
import org.chancery.intake.internal.scratch.ScratchIndex;
import org.chancery.keys.Digest;

/** A ZIP with a CSV file, unpacked into an encrypted scratch file. Its cells can name only what was in the ZIP. */
final class ZipSource implements Source {
    private record Table(String folder, long offset, long length) {}

    // No path in a ZIP starts with a slash, so these keys can share the index.
    private static final String HAS_LOOSE_FILES = "/loose";
    private static final String FIRST_CELL = "/first/";
    private static final String AMBIGUOUS = "/ambiguous/";

    private final String name;
    private final Scratch content;
    private final ScratchIndex offsets;
    private final Table table;
    private final boolean loose;

    private ZipSource(String name, InputStream zip, Scratch content, ScratchIndex offsets) throws IOException {
        this.name = name;
        this.content = content;
        this.offsets = offsets;
        this.table = unpack(name, new ZipEntries(name, zip), content, offsets);
        this.loose = offsets.get(HAS_LOOSE_FILES).isPresent();
    }

    /** Reads the stream to its end, and leaves it open. */
    static ZipSource unpack(String name, InputStream zip) throws IOException {
        Scratch content = Scratch.create();
        var offsets = new ScratchIndex();
        try {
            return new ZipSource(name, zip, content, offsets);
        } catch (IOException | RuntimeException e) {
            content.close();
            offsets.close();
            throw e;
        }
    }

    private static Table unpack(String name, ZipEntries entries, Scratch content, ScratchIndex offsets)
            throws IOException {
        var choice = new SheetChoice<Table>();
        try (entries) {
            for (Optional<String> next = entries.nextFile(); next.isPresent(); next = entries.nextFile()) {
                String path = next.get();
                boolean text = choice.considers(path);
                long offset = content.size();
                if (offsets.putIfAbsent(path, text ? -1 : offset).isPresent()) {
                    throw entries.refusal("has the same name as an earlier one, so it is unclear which is meant");
                }
                if (path.startsWith(ZipPaths.BY_NAME)) {
                    offsets.putIfAbsent(HAS_LOOSE_FILES, 0);
                }
                if (text) {
                    long length = entries.content().transferTo(content.output());
                    choice.add(path, new Table(ZipPaths.folderOf(path), offset, length));
                } else {
                    byte[] file = entries.content().readNBytes(Limits.FILE_BYTES + 1);
                    content.append(ByteBuffer.allocate(Integer.BYTES)
                            .putInt(file.length)
                            .array());
                    content.append(file);
                }
            }
        }
        return choice.choose(name);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public InputStream open() {
        return content.read(table.offset, table.length);
    }

    /** Two paths that end in one name would get one loose file, and a holder could get another's portrait. */
    @Override
    public void expect(String cell) {
        if (loose) {
            String file = ZipPaths.byName(cell);
            long path = ByteBuffer.wrap(Digest.SHA_256.hash(cell.getBytes(StandardCharsets.UTF_8)))
                    .getLong();
            if (offsets.putIfAbsent(FIRST_CELL + file, path).orElse(path) != path) {
                offsets.putIfAbsent(AMBIGUOUS + file, 0);
            }
        }
    }

    private OptionalLong byName(String cell) {
        String file = ZipPaths.byName(cell);
        if (offsets.get(AMBIGUOUS + file).isPresent()) {
            throw new IllegalArgumentException(
                    "another row names a file of the same name in another folder; send the batch as a ZIP, which keeps the folders");
        }
        return offsets.get(file);
    }

    @Override
    public byte[] load(String cell) {
        OptionalLong packed = loose ? byName(cell) : offsets.get(ZipPaths.byCell(cell));
        long offset = packed.orElseGet(() -> ZipPaths.resolve(table.folder, cell)
                .map(path -> offsets.get(path).orElse(-1))
                .orElse(-1L));
        if (offset < 0) {
            throw new IllegalArgumentException("the file was not found in what was sent; give its path from the CSV"
                    + " file's folder, in the right letter case");
        }
        int length = ByteBuffer.wrap(content.bytes(offset, Integer.BYTES)).getInt();
        return content.bytes(offset + Integer.BYTES, length);
    }

    @Override
    public void close() {
        content.close();
        offsets.close();
    }
}

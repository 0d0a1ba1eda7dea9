package org.chancery.agent.virtual;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.chancery.agent.chip.ChipException;

/**
 * One chip's memory as a file: a mark, the size, and each change as it was made. A change is with the operating system
 * before the chip answers, so a killed process loses none; one that is cut short never happened.
 */
final class ChipFile {
    private static final byte[] MARK = "Chancery virtual chip 1\n".getBytes(StandardCharsets.US_ASCII);
    private static final int LARGEST_MEMORY = 32 << 20;

    private final Path path;
    private final ByteArrayOutputStream unsaved = new ByteArrayOutputStream();
    private int saved;

    private ChipFile(Path path) {
        this.path = path;
    }

    /** It gets its file when the first of its own files is created. */
    static Memory blank(Path path, int size) {
        var file = new ChipFile(path);
        file.unsaved.writeBytes(MARK);
        file.unsaved.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(size).array());
        return new Memory(size, file::keep);
    }

    static Memory load(Path path) throws IOException {
        if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()
                || Files.size(path) > 2L * LARGEST_MEMORY) {
            throw notAChip(path);
        }
        try {
            return new ChipFile(path).replay(Files.readAllBytes(path));
        } catch (RuntimeException | UTFDataFormatException damaged) {
            throw notAChip(path);
        }
    }

    private Memory replay(byte[] bytes) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(bytes));
        byte[] mark = in.readNBytes(MARK.length);
        int size = in.available() < Integer.BYTES ? -1 : in.readInt();
        if (!Arrays.equals(mark, MARK) || size < 0 || size > LARGEST_MEMORY) {
            throw notAChip(path);
        }
        var memory = new Memory(size, this::keep);
        try {
            while (true) {
                saved = bytes.length - in.available();
                memory.restore(Change.readFrom(in));
            }
        } catch (EOFException end) {
            return memory;
        }
    }

    private void keep(Change change) {
        try {
            change.writeTo(new DataOutputStream(unsaved));
            if (saved > 0) {
                append();
            } else if (change instanceof Change.Create) {
                create();
            }
        } catch (IOException e) {
            throw new ChipException(ChipException.Kind.ENCODER_DEAD, "the virtual chip cannot be kept in " + path);
        }
    }

    /** By a rename, so that no chip's file is ever without its mark. */
    private void create() throws IOException {
        Path draft = path.resolveSibling(path.getFileName() + ".new");
        if (draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        Files.move(Files.write(draft, unsaved.toByteArray()), path);
        markSaved();
    }

    private void append() throws IOException {
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
            ByteBuffer bytes = ByteBuffer.wrap(unsaved.toByteArray());
            file.truncate(saved).position(saved);
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        }
        markSaved();
    }

    private void markSaved() {
        saved += unsaved.size();
        unsaved.reset();
    }

    private static FileSystemException notAChip(Path path) {
        return new FileSystemException(path.toString(), null, "not a virtual chip, or a damaged one");
    }
}

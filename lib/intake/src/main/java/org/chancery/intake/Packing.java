package org.chancery.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.chancery.intake.internal.StoredZip;
import org.chancery.intake.internal.ZipPaths;
import org.chancery.intake.internal.scratch.Pieces;
import org.chancery.intake.internal.scratch.ScratchIndex;

/**
 * A batch as a ZIP, made while it is read: the CSV file byte for byte, and each file that it names, once. One that cannot
 * be loaded is left out, for the receiver to report in its row. The same files always give the same bytes.
 */
final class Packing extends Pieces {
    private static final int PIECE = 1 << 16;

    private final Source source;
    private final Stream<List<String>> rows;
    private final Iterator<List<String>> nextRows;
    private final Queue<String> cells = new ArrayDeque<>();
    private final ScratchIndex packed = new ScratchIndex();
    private final StoredZip zip = new StoredZip();
    private InputStream under = InputStream.nullInputStream();
    private boolean begun;
    private boolean ended;

    /** Each of the rows is the cells that name files. */
    Packing(Source source, Stream<List<String>> rows) {
        this.source = source;
        this.rows = rows;
        this.nextRows = rows.iterator();
    }

    @Override
    protected byte[] nextPiece() throws IOException {
        if (!begun) {
            begun = true;
            return begin();
        }
        byte[] piece = under.readNBytes(PIECE);
        if (piece.length > 0 || ended) {
            return piece;
        }
        while (!cells.isEmpty() || nextRows.hasNext()) {
            if (cells.isEmpty()) {
                cells.addAll(nextRows.next());
                continue;
            }
            byte[] entry = entry(cells.remove());
            if (entry.length > 0) {
                return entry;
            }
        }
        under.close();
        under = zip.directory();
        ended = true;
        return under.readNBytes(PIECE);
    }

    private byte[] begin() throws IOException {
        try (var table = new CheckedInputStream(source.open(), new CRC32())) {
            long length = table.transferTo(OutputStream.nullOutputStream());
            if (length >= StoredZip.LONGEST_ENTRY) {
                throw BatchFileException.tooLarge(source.name(), "the CSV file has over 4 GB; split the batch");
            }
            under = source.open();
            return zip.header("batch.csv", length, table.getChecksum().getValue());
        }
    }

    private byte[] entry(String cell) {
        if (packed.putIfAbsent(cell, 0).isPresent()) {
            return new byte[0];
        }
        try {
            return zip.entry(ZipPaths.byCell(cell), source.load(cell));
        } catch (IllegalArgumentException notThere) {
            return new byte[0];
        }
    }

    @Override
    public void close() throws IOException {
        try (rows;
                packed;
                zip) {
            under.close();
        }
    }
}

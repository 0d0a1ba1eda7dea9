package org.chancery.intake.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.chancery.intake.Limits;
import org.chancery.intake.internal.scratch.Pieces;

/**
 * A CSV file and files without their folders, as a browser hands them over, read as a ZIP for {@link BatchFile#unzip}. A
 * cell then finds its file by the last part of its path.
 */
public final class LooseFiles extends Pieces {
    private static final int PIECE = 1 << 16;

    private final StoredZip zip = new StoredZip();
    private final Supplier<InputStream> sheet;
    private final DataInputStream bundle;
    private InputStream under = InputStream.nullInputStream();
    private boolean begun;
    private boolean ended;

    /** The sheet is read twice. The bundle is what {@link #bundle} wrote, and may be empty. */
    public LooseFiles(Supplier<InputStream> sheet, InputStream bundle) {
        this.sheet = sheet;
        this.bundle = new DataInputStream(bundle);
    }

    /** Appends a file to a bundle. One that is too large is cut just past the limit, for its row to be refused. */
    public static void bundle(String name, InputStream content, OutputStream bundle) throws IOException {
        byte[] bytes = content.readNBytes(Limits.FILE_BYTES + 1);
        var out = new DataOutputStream(bundle);
        out.writeBoolean(true);
        out.writeUTF(ZipPaths.byName(name));
        out.writeInt(bytes.length);
        out.write(bytes);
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
        if (bundle.read() >= 0) {
            return zip.entry(bundle.readUTF(), bundle.readNBytes(bundle.readInt()));
        }
        under.close();
        under = zip.directory();
        ended = true;
        return under.readNBytes(PIECE);
    }

    private byte[] begin() throws IOException {
        try (var table = new CheckedInputStream(sheet.get(), new CRC32())) {
            long length = table.transferTo(OutputStream.nullOutputStream());
            under = sheet.get();
            return zip.header("batch.csv", length, table.getChecksum().getValue());
        }
    }

    @Override
    public void close() throws IOException {
        try (zip;
                bundle) {
            under.close();
        }
    }
}

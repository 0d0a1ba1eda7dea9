package org.chancery.fuzz.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import org.chancery.fuzz.Images;
import org.chancery.fuzz.Target;
import org.chancery.intake.BatchFile;

/** A batch as a ZIP from anyone. */
public final class ZipTarget implements Target {
    @Override
    public List<byte[]> seeds() throws IOException {
        byte[] csv = Batches.PLAIN.getBytes(UTF_8);
        var flat = Map.of("batch.csv", csv, "p.jpg", Images.jpeg());
        var inFolder = Map.of(
                "lot é/",
                new byte[0],
                "lot é/batch.csv",
                csv,
                "lot é/p.jpg",
                Images.jpeg(),
                "__MACOSX/._batch.csv",
                new byte[4]);
        byte[] stored = Batches.zip(ZipEntry.STORED, flat);
        try (var batch = BatchFile.unzip("batch.zip", new ByteArrayInputStream(stored), BatchFile.Options.NONE);
                InputStream packed = batch.packed()) {
            return List.of(stored, Batches.zip(ZipEntry.DEFLATED, inFolder), packed.readAllBytes());
        }
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        return Batches.read(input, BatchFile.Options.NONE);
    }
}

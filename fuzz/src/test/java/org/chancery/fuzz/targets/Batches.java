package org.chancery.fuzz.targets;

import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Utopia;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.intake.BatchFile;
import org.chancery.intake.BatchFileException;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.Signers;
import org.chancery.intake.Terms;
import org.chancery.intake.internal.ErrorLog;
import org.chancery.intake.internal.ErrorSheet;

/** What the targets for batch files share. Only ZIPs are opened, so no cell can name a file of this machine. */
final class Batches {
    static final DocumentChecker CHECKER = new DocumentChecker(Terms.of("UTO", Utopia.TODAY), Signers.assuming(2000));

    static final String PLAIN = """
            document_number,surname,given_names,nationality,date_of_birth,sex,date_of_expiry,portrait
            SP0000001,Spécimen,"François, Noël",UTO,1974-08-12,M,2034-04-15,p.jpg
            """;

    private Batches() {}

    /** Whether a row made a document. A batch that is packed for sending must read as it did before. */
    static boolean read(byte[] zip, BatchFile.Options options) throws IOException {
        Optional<List<Mrz>> read = unlessRefused(BatchFileException.class, () -> {
            try (BatchFile batch = BatchFile.unzip("batch.zip", new ByteArrayInputStream(zip), options)) {
                List<Mrz> documents = documents(batch);
                require(documents.isEmpty() || documents.equals(repacked(batch, options)), "packing keeps the rows");
                return documents;
            }
        });
        return read.isPresent() && !read.get().isEmpty();
    }

    private static List<Mrz> repacked(BatchFile batch, BatchFile.Options options) {
        try (InputStream packed = batch.packed();
                BatchFile again = BatchFile.unzip("batch.zip", packed, options)) {
            return documents(again);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Mrz> documents(BatchFile batch) throws IOException {
        var documents = new ArrayList<Mrz>();
        Checks.shown(batch.notes());
        batch.check(CHECKER, row -> {
            row.errors().forEach(error -> Checks.shown(ErrorSheet.line(ErrorLog.Entry.of(error))));
            if (row.verdict() instanceof CheckedDocument document) {
                Mrz mrz = document.mrz();
                require(mrz.hasOnlyMrzCharacters() && mrz.hasRightCheckDigits(), "a checked document has a good MRZ");
                require(Lds.mrz(document.files().get(ElementaryFile.DG1)).equals(mrz), "DG1 holds the printed MRZ");
                documents.add(mrz);
            }
        });
        return documents;
    }

    static byte[] zip(int method, Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : new TreeMap<>(files).entrySet()) {
                var checksum = new CRC32();
                checksum.update(file.getValue());
                var entry = new ZipEntry(file.getKey());
                entry.setMethod(method);
                entry.setTimeLocal(Utopia.TODAY.atStartOfDay());
                entry.setSize(file.getValue().length);
                entry.setCrc(checksum.getValue());
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}

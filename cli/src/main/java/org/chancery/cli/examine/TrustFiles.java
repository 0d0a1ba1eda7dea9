package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.inspect.TrustFile;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** Reads the files that an option names. One with nothing of the wanted kind is a mistake, not an empty set. */
public final class TrustFiles {
    private TrustFiles() {}

    /** All of a file's certificates, of which at least one must be a CSCA's. */
    public static List<Certificate> withCsca(Path file, Output output) throws IOException {
        List<Certificate> certificates = read(file, output).certificates();
        if (certificates.stream().noneMatch(Certificate::isCsca)) {
            throw new IllegalArgumentException(file + ": it holds no CSCA certificate");
        }
        return certificates;
    }

    static List<Certificate> certificates(List<Path> files, Output output) throws IOException {
        return read(files, TrustFile::certificates, "certificate", output);
    }

    static List<Crl> crls(List<Path> files, Output output) throws IOException {
        return read(files, TrustFile::crls, "CRL", output);
    }

    static List<DeviationList> deviationLists(List<Path> files, Output output) throws IOException {
        return read(files, TrustFile::deviationLists, "deviation list", output);
    }

    private static <T> List<T> read(List<Path> files, Function<TrustFile, List<T>> part, String wanted, Output output)
            throws IOException {
        var all = new ArrayList<T>();
        for (Path file : files) {
            if (!all.addAll(part.apply(read(file, output)))) {
                throw new IllegalArgumentException(file + ": it holds no " + wanted);
            }
        }
        return all;
    }

    private static TrustFile read(Path file, Output output) throws IOException {
        TrustFile content = TrustFile.read(file, in -> Progress.reading("Reading a trust file", file, in));
        Progress.end();
        content.warnings().forEach(warning -> output.note("Warning: " + file + ": " + warning));
        return content;
    }
}

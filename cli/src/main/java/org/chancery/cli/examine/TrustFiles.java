package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.inspect.TrustFile;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** Reads the files that an option names. One with nothing of the wanted kind is a mistake, not an empty set. */
final class TrustFiles {
    private TrustFiles() {}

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
            TrustFile content = TrustFile.read(file);
            content.warnings().forEach(warning -> output.note("Warning: " + file + ": " + warning));
            if (!all.addAll(part.apply(content))) {
                throw new IllegalArgumentException(file + ": it holds no " + wanted);
            }
        }
        return all;
    }
}

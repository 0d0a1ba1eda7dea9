package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.chancery.client.Csca;

/** A CSCA's public files, in a folder. */
public final class CscaExport {
    private final Path folder;
    private final Set<Path> written = new LinkedHashSet<>();

    private CscaExport(Path folder) {
        this.folder = folder;
    }

    public static List<Path> write(Csca csca, Path folder) throws IOException {
        var export = new CscaExport(folder);
        for (Csca.Key key : csca.keys()) {
            String name = key.line() + "-" + key.generation() + ".cer";
            export.save("csca", name, key.root().encoded());
            if (key.link() != null) {
                export.save("links", name, key.link().encoded());
            }
        }
        for (Csca.Certificate certificate : csca.certificates()) {
            if (certificate.profile().endsWith("-signer")) {
                String kind = certificate.profile().equals("document-signer") ? "ds" : "list-signers";
                export.save(kind, certificate.serial() + ".cer", certificate.encoded());
            }
        }
        // Oldest first, so each line's latest is the one that stays.
        for (Csca.Crl crl : csca.crls()) {
            export.save("crl", crl.line() + ".crl", crl.encoded());
        }
        return List.copyOf(export.written);
    }

    private void save(String kind, String name, byte[] content) throws IOException {
        written.add(Files.write(Files.createDirectories(folder.resolve(kind)).resolve(name), content));
    }
}

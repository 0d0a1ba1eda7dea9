package org.chancery.service.console.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Upload;

/**
 * The files that somebody dropped in, known by their names.
 *
 * @param passedOver the names that are no chip file's
 */
record Dropped(DocumentFiles files, List<String> passedOver) {
    private static final String FIELD = "files";

    static Dropped of(List<Upload> uploads) {
        DocumentFiles files = DocumentFiles.empty();
        var passedOver = new ArrayList<String>();
        for (Upload upload : uploads) {
            Optional<ElementaryFile> file = named(upload.name());
            if (file.isEmpty()) {
                passedOver.add(upload.name());
            } else if (files.present().contains(file.get())) {
                throw Problem.invalid(FIELD, "has " + file.get() + " twice. Give the files of one document");
            } else {
                files = files.with(file.get(), upload.bytes());
            }
        }
        if (!files.present().contains(ElementaryFile.SOD)) {
            throw Problem.invalid(FIELD, "must include the security object, named EF.SOD.bin");
        }
        return new Dropped(files, passedOver);
    }

    private static Optional<ElementaryFile> named(String name) {
        return Arrays.stream(ElementaryFile.values())
                .filter(file -> plain(file.fileName()).equals(plain(name)))
                .findFirst();
    }

    /** Readers write EF.DG1.bin, DG01.dat, Datagroup1.bin and the like. */
    private static String plain(String name) {
        return name.toUpperCase(Locale.ROOT)
                .replaceFirst("\\.(BIN|DAT|DER)$", "")
                .replaceAll("[._ -]", "")
                .replaceFirst("^EF", "")
                .replaceFirst("^(DATAGROUP|DG)0?", "DG");
    }
}

package org.chancery.service.batch.intake;

import java.util.Map;
import java.util.Objects;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One line of a batch of ready-made data groups.
 *
 * @param files by their names in a document folder, such as {@code DG1.bin}
 */
public record ReadyMade(Map<String, byte[]> files, @Nullable String can) {
    DocumentFiles documentFiles() {
        if (files == null || files.values().stream().anyMatch(Objects::isNull)) {
            throw Problem.invalid("files", "must give each file in base64, by its name");
        }
        try {
            return DocumentFiles.named(files);
        } catch (IllegalArgumentException unknownName) {
            throw Problem.invalid("files", "its names must be DG1.bin to DG16.bin, EF.COM.bin or EF.CardAccess.bin");
        }
    }

    @Override
    public String toString() {
        return "ReadyMade[withheld]";
    }
}

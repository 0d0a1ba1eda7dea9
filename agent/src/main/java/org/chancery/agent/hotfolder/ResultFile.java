package org.chancery.agent.hotfolder;

import java.util.Optional;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;

/** What a machine says of one job. Nothing of its free text is kept, since it could name the holder. */
public sealed interface ResultFile {

    /** What the machine knows the chip by, if it says. */
    default @Nullable String serial() {
        return null;
    }

    /** The chip is written and locked. */
    record Encoded(@Nullable String serial, Optional<DocumentFiles> readBack) implements ResultFile {}

    /** The chip is not a finished document. */
    record Failed(@Nullable String serial, @Nullable String code) implements ResultFile {}

    /** The file does not keep to the format, in this way. */
    record Unreadable(String fault) implements ResultFile {}
}
